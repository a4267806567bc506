export default `
level: fish
goal: clear
kinds: 16
deal: 4
. . . o o . . .
. o o o o o . o
o o o o o o . o
o # o o o o o o
o o o o o o o o >
o o o o o o o o
o o o o o o . o
. o o o o o . o
. . o o o . . .

level: raindrop
goal: clear
kinds: 16
. . . o o . . .
. . . o o . . .
. . o o o o . .
. o o o o o o .
. o o o o o o . >
o o o o o o o o
o o o o o o o o <
o o o o o o o o
. o o o o o o .
. . o o o o . .

level: sailboat
goal: time 85
kinds: 16
deal: 4
. . . o . . . .
. . . o o o . .
. . o o o o o .
. o o o o o o o
o o o o o o o o >
. . . o o . . .
o o o o o o o o
o o o o o o o o
. o o o o o o .
. . o o o o . .

level: duck
goal: free
kinds: 16
deal: 2
. . o o o . . .
. o # o o o . .
o o o c o o . .
. . o c o . . o
. . o o o . o o
o o o o o o o o >
o o o c o o o o
o c o o o c o o
. o o c o o o .
. . o o o o . .

level: umbrella
goal: chain 8
kinds: 16
. . . o o . . .
. o o o o o o .
o o r o o r o o
o o o o o o o o >
o o o o o o o o <
o o o o o o o o
. . . o o . . .
. . . o o . . .
o o . o o . . .
. o o o o . . .

level: bridge
goal: time 80
kinds: 16
deal: 5
o . o . . o . o
o o o o o o o o
o o o o o o o o >
o o i o o i o o
o o o o o o o o <
o o I . . I o o
o o . . . . o o
o o . . . . o o
o o o o o o o o >
o o o o o o o o

level: bucket
goal: clear
kinds: 16
deal: 2
. . o o o o . .
. o . . . . o .
o . . . . . . o
o o o o o o o o
o o o o o o o o >
o o l l l l o o
. o k o o o o . <
. o o o o o o .
. o o o o o o .
. . o o o o . .

level: frog
goal: free
kinds: 16
deal: 5
. o o . . o o .
o # o o o o # o
o c o c c o c o
o o o i i o o o
o o . . . . o o
o o o o o o o o >
. o c c c c o .
. o i c c i o .
o o o o o o o o
o o . o o . o o

level: waterwheel
goal: time 95
kinds: 16
deal: 2
. . . o o . . .
o . o o o o . o
. o o o o o o . >
o o l o o k o o
o o l . . l o o
o o o o o o o o <
o o l l l l o o
. o o o o o o . >
o . o o o o . o
. . . o o . . .

level: swan
goal: chain 9
kinds: 16
deal: 6
. o o o . . . .
o o # o o . . .
. . . o o . . .
. . o o . . . o
. o o . . o o o
o o o . o o o o
o o i o o i o o >
o o r o o r o o
o o o o o o o o <
. o o o o o o .

level: turtle
goal: free
kinds: 16
deal: 2
. . . o o . . .
. . . o o . . .
o o . o o . o o
o o o o o o o o
. o c I I c o . >
. o l c c l o .
. o k l l o o . <
o o c o o c o o
o o . o o . o o
. . . o o . . .

level: steamboat
goal: time 110
kinds: 16
. . o o . o o .
. . o o . o o .
. o o o o o o .
. o k I I k o .
. o o o o o o . >
o o o o o o o o
l l l l l l l l <
o o r o o r o o
. o o o o o o . >
. o o o o o o .
`;
