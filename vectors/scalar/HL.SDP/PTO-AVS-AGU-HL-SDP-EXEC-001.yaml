id: PTO-AVS-AGU-HL-SDP-EXEC-001
summary: HL.SDP moves the right bytes
instruction: HL.SDP
origin: avs fill, with the model's results
rule: The source's low 64 bits are stored, lowest byte first, and no others
run: hl.sdp a0, a1, [a2, a3<<3]
cases:
- name: the smallest
  given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff, a2: 0x600, a3: 7, memory: {0x636: df6dffffffffffff ff7f000000000000 0080e8e3}}
  expect: {memory: {0x638: 0000000000000080 ffffffffffffff7f}}
- name: the largest
  given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000, a2: 0x638, a3: -7, memory: {0x5fe: 0d98000000000000 0080ffffffffffff ff7fdad8}}
  expect: {memory: {0x600: ffffffffffffff7f 0000000000000080}}
- name: mixed bytes
  given: {a0: 0xae5a8418496a6523, a1: 0x4b1023a0c7ea9847, a2: 0x558, a3: -6, memory: {0x526: ed49dc9a95b6e77b a551b86715385fdc efb4e1fd}}
  expect: {memory: {0x528: 23656a4918845aae 4798eac7a023104b}}
