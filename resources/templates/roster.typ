// The party roster. src/reports/party/roster.ts says what it is given.
#import "book.typ": *
#import "company.typ": departed, living
#import "holdings.typ": goods-table
#import "prose.typ": prose
#show: book

#let (dateline, active, away, retired, fallen, fund, goals) = report.content

#masthead("The company", dateline)
#if (active + away + retired + fallen).len() == 0 { par(emph[No characters yet.]) }
#living(report.content)
#if goals.len() > 0 { section("Goals") + prose(goals) }

#section("Party fund")
#par(lining(fund.coins))
#goods-table(fund.goods)

#if fallen.len() > 0 { section("The fallen") + departed(fallen, "Fell in") }
