id: PTO-AVS-AGU-HL-SD-PR-EXEC-001
summary: "HL.SD.PR: elements, lanes"
instruction: HL.SD.PR
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.sd.pr a0, [a1, a2<<3], ->a3
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x8000000000000000, a1: 0x468, a2: -5, memory: {0x43e: 069cffffffffffff ff7f283a}}
    expect: {a3: 0x440, memory: {0x440: 0000000000000080}}
  - name: the largest
    given: {a0: 0x7fffffffffffffff, a1: 0xa78, a2: 5, memory: {0xa9e: de38000000000000 0080273f}}
    expect: {a3: 0xaa0, memory: {0xaa0: ffffffffffffff7f}}
  - name: mixed bytes
    given: {a0: 0xd5ff79dd9d376c19, a1: 0x9d8, a2: -15, memory: {0x95e: fb23e693c8622286 002a9032}}
    expect: {a3: 0x960, memory: {0x960: 196c379ddd79ffd5}}
  - name: their complement
    given: {a0: 0x2a00862262c893e6, a1: 0x588, a2: 4, memory: {0x5a6: 17d1196c379ddd79 ffd58552}}
    expect: {a3: 0x5a8, memory: {0x5a8: e693c8622286002a}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x8db5bd62c4f81853, a0: 0x588, a1: 15, a3: 0xbc57f3508bbd0080, a4: 0x660, a5: 5, memory: {0x600: 9b92607bb956d809, 0x688: d352fbe707dadd55}}
    run: hl.sd.pr sp, [a0, a1<<3], ->a2; hl.sd.pr a3, [a4, a5<<3], ->a6
    expect: {a2: 0x600, a6: 0x688, memory: {0x600: 5318f8c462bdb58d, 0x688: 8000bd8b50f357bc}}
