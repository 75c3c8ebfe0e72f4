id: PTO-AVS-AGU-C-SDI-EXEC-001
summary: "C.SDI: elements, lanes"
instruction: C.SDI
origin: avs fill, with the model's results
given: {a0: 0x518}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0xa18, t: [0x8000000000000000], memory: {0xa86: ac52ffffffffffff ff7fbedd}}
    run: c.sdi t#1, [a0, 14]
    expect: {memory: {0xa88: 0000000000000080}}
  - name: the largest
    given: {t: [0x7fffffffffffffff], memory: {0x4ee: ea07000000000000 0080fa57}}
    run: c.sdi t#1, [a0, -5]
    expect: {memory: {0x4f0: ffffffffffffff7f}}
  - name: mixed bytes
    given: {a0: 0x6e8, t: [0xd13cee5a863666d2], memory: {0x70e: 8e6d2d99c979a511 c32efdca}}
    run: c.sdi t#1, [a0, 5]
    expect: {memory: {0x710: d26636865aee3cd1}}
  - name: their complement
    given: {t: [0x2ec311a579c9992d], memory: {0x4b6: 6a5cd26636865aee 3cd1d96a}}
    run: c.sdi t#1, [a0, -12]
    expect: {memory: {0x4b8: 2d99c979a511c32e}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0xe4672c05cf18db7b, a0: 0x5b0, a1: 0x789a49e529147719, a2: 0x6a0, memory: {0x600: 73c5c6fe312c060b, 0x688: 875e0c17d2921594}}
    run: c.movr sp, ->t; c.sdi t#1, [a0, 10]; c.movr a1, ->t; c.sdi t#1, [a2, -3]
    expect: {t: [0x789a49e529147719, 0xe4672c05cf18db7b], memory: {0x600: 7bdb18cf052c67e4, 0x688: 19771429e5499a78}}
