export default `
level: mushroom
goal: clear
kinds: 16
deal: 4
. . o o o o . .
. o ? o o ? o .
o o o o o o o o
o ? o o o o ? o
o o o o o o o o
. . o o o o . .
. . o o o o . .
. . o o o o . .
. o o o o o o .

level: acorn
goal: clear
kinds: 16
deal: 4
. . . o o . . .
. o o o o o o .
o o ? o o ? o o
o o o o o o o o
. o o o o o o .
. ? o o o o ? .
. o o ? ? o o .
. o o o o o o .
. . o o o o . .
. . . o o . . .

level: moon
goal: time 130
kinds: 16
deal: 4
. . . o o o o .
. . o ? o o o o
. o o o o . . .
o ? o o o . . .
o o o ? . . . .
o o ? o o . . .
o o o o ? . . o
. o ? o o o o o
. o o o o ? o .
. . . o o o . .

level: owl
goal: free
kinds: 16
deal: 5
o o . . . . o o
o o o o o o o o
o # o ? ? o # o
o o o o o o o o
. o c o o c o .
o o ? c c ? o o
o o o o o o o o
o ? c o o c ? o
. o o o o o o .
. . o . . o . .

level: maple-leaf
goal: chain 6
kinds: 16
deal: 5
. . . o o . . .
o . o o o o . o
o o o o o o o o
o o ? o o ? o o
. o o o o o o .
o o o r r o o o
o o ? o o ? o o
. o o o o o o .
. . . o o . . .
. . . o o . . .

level: ghost
goal: time 145
gravity: up
kinds: 16
deal: 5
. . o o o o . .
. o ? o o ? o .
o o o o o o o o
o o # o o # o o
o o o o o o o o
o ? o . . o ? o
o o o o o o o o
o o ? ? ? ? o o
o o o o o o o o
o . o . . o . o

level: tent
goal: clear
kinds: 16
deal: 4
. . o . . o . .
. . . o o . . .
. . o o o o . .
. . o ? ? o . .
. o o o o o o .
. o k o o o o .
o o l l l l o o
o ? o . . o ? o
o o o . . o o o
o o . . . . o o

level: fox
goal: free
kinds: 16
o . . . . . . o
o o . . . . o o
o c o . . o c o
o o o o o o o o
o ? o i i o ? o
o o # o o # o o
o c o o o o c o
. o ? c c ? o .
. . o o o o . .
. . . o o . . .

level: pumpkin
goal: time 80
kinds: 16
deal: 3
. . . . o o . .
. . . o o . . .
. o o o o o o .
o o ? o o ? o o >
o . . o o . . o
o o o ? ? o o o
o i o o o o i o
o o . . . . o o
o o o ? ? o o o <
. o o o o o o .

level: bat
goal: chain 6
kinds: 16
deal: 3
. . o . . o . .
o . o o o o . o
o o # o o # o o
o o o o o o o o
o ? o r r o ? o
o o o o o o o o
o o ? o o ? o o
o o . o o . o o
o . . o o . . o

level: witch-hat
goal: clear
gravity: down
kinds: 14
deal: 6
. . . . . o o o
. . . . o o . .
. . . o o o . .
. . o ? o o . .
. . o o ? o . .
. o k o o o o .
. l l l l l l .
o o ? o o ? o o
o o o o o o o o
. o o o o o o .

level: wolf
goal: time 140
kinds: 16
deal: 3
o o . . . . o o
o o o . . o o o
o k o ? ? o k o
o o o o o o o o
o # l o o l # o
o I l l l l I o
o o ? o o ? o o >
. o o o o o o .
. o ? o o ? o .
. . o o o o . .
`;
