export default `
level: padlock
goal: clear
kinds: 16
deal: 2
. . o k o o . .
. o o . . o o .
. o o . . o o .
o o o o o o o o
o o l l l l o o
o o l . . l o o
o o l l l l o o
o o o o o o o o
o o o o o o o o

level: key
goal: clear
kinds: 16
deal: 4
. o o o o o o .
o o k o o o o o
o o . . . . o o
o o o o o o o o
. o o l l o o .
. . o o o . . .
. . o l o o o .
. . o l l o . .
. . o l o o o o
. . o o o o o o

level: shield
goal: time 125
kinds: 16
deal: 4
o o . o o . o o
o o o o o o o o
o k o l l o o o
o o l l l l o o
o o l l l l o o
o o o l l o k o
. o o o o o o .
. o o o o o o .
. . o o o o . .
. . . o o . . .

level: tower
goal: free
kinds: 16
deal: 4
o o . o o . o o
o o o o o o o o
o k o o o o k o
. o l l l l o .
. o c o o c o .
. o l c c l o .
. o o o o o o .
. o c o o c o .
o o o . . o o o
o o o . . o o o

level: sword
goal: chain 6
kinds: 16
deal: 2
. . . o o . . .
. . o o o o . .
. . o k o o . .
. . o l l o . .
. . o l l o . .
. . o o o o . .
o o o o o o o o
o o l o o l o o
o . . o o . . o
. . o o o o . .

level: crown
goal: time 130
kinds: 16
o . . o o . . o
o . . o o . . o
o o . o o . o o
o o o o o o o o
o k o i i o k o
o o o o o o o o
l l l l l l l l
o r o o o o r o
o o o o o o o o

level: goblet
goal: clear
gravity: down
kinds: 16
deal: 2
o o o o o o o o
o k o o o o o o
o o l l l l o o
o o l l l l o o
. o o o o o o .
. . o o o o . .
. . . o o . . .
. . . o o . . .
. . o o o o . .
. o o o o o o .

level: chest
goal: free
kinds: 16
deal: 6
. o o o o o o .
o k o o o o k o
o o o o o o o o
l l l l l l l l
o c o # # o c o
o o o o o o o o
o l c c c c l o
o o o o o o o o
o o . . . . o o

level: helmet
goal: time 125
kinds: 16
deal: 4
. . . o o . . .
. . o o o o . .
. o o o k o o .
o o o o o o o o
o l l l l l l o
o . . o o . . o
o o i . . i o o
o I o . . o I o
o k o . . o o o
. o o . . o o .

level: rook
goal: chain 7
kinds: 16
deal: 5
o o . o o . o o
o o o o o o o o
. o k o o r o .
. . l l l l . .
. . o o o o . .
. . o i i o . .
. . l l l l . .
. o r o o k o .
o o o o o o o o
o o o o o o o o

level: knight
goal: clear
gravity: right
kinds: 16
deal: 2
. . . o . o . .
. . o o o o o .
. o o # o k o o
o o o o l l I o
o o o . o l o o
. . . o o l o o
. . o i i o o .
. o o k o o o .
o o l l l l o o
o o o o o o o o

level: castle
goal: time 115
kinds: 16
deal: 4
o . o . . o . o
o o o . . o o o
o k o . . o k o
o I o o o o I o
o o l l l l o o
o r l l l l r o
o o o o o o o o
o i I . . I i o
o k o . . o o o
o o o . . o o o
`;
