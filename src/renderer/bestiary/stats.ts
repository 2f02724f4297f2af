export const STATS = [
  { name: 'rating', label: 'Rating', hint: '2+1 HD, CR 1/4 or 50 XP' },
  { name: 'hp', label: 'HP', hint: '9, or 2d8 to roll' },
  { name: 'ac', label: 'AC', hint: '13' },
] as const
