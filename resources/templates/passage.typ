// One text by itself. src/reports/pdf/blame.ts sets these to find which one a document failed on.
#import "book.typ": *
#import "prose.typ": prose
#show: book

#prose(report.content)
