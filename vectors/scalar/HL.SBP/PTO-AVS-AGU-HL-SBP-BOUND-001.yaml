id: PTO-AVS-AGU-HL-SBP-BOUND-001
summary: "HL.SBP: offsets, crossings, last places"
instruction: HL.SBP
origin: avs fill, with the model's results
given: {a3: 1}
run: hl.sbp a0, a1, [a2, a3]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .uw, a negative word
    given: {sp: 0x3ab7b0f2c9498437, a0: 0xe9d20fadbdec6301, a1: 0xaf14995071586d06, a2: 0x50eb66af8ea79d9d, a3: 0xb78a96efa42ee41b, a4: 0x93f1c43bdd9c565a, a5: 0x40a4a8fc818de285, a6: 0xbf5b57037e722265, a7: 0xb41a6cd63f5cc8af, ra: 0xf98fd003a987e24e, s0: 0x7579bf08, s1: 0x267bb1f8a864800, s2: 0x391836ee70d90689, s3: 0x8c6c7fd8cb56bd8, s4: 0xffffffffa6419890, s5: 0x97c7fb7159be70d0, s6: 0xa4b330ea38ec9674, s7: 0x1c95aa2fd9714674, s8: 0xffffffff40d81777, x0: 0x52633a3bf27f0c4, memory: {0x4ea: 5fd5, 0x708: 297b, 0x83b: dddd, 0x960: e70b, 0xaa3: b9c7}}
    run: hl.sbp sp, a0, [a1, a2]; hl.sbp a3, a4, [a5, a6]; hl.sbp a7, ra, [s0, s1.sw]; hl.sbp s2, s3, [s4, s5.sw]; hl.sbp s6, s7, [s8, x0.uw]
    expect: {memory: {0x4ea: 1b5a, 0x708: af4e, 0x83b: 7474, 0x960: 89d8, 0xaa3: 3701}}
  - name: offsets, .uw, a positive word to .neg, a positive word
    given: {sp: 0xb85ced5230aeb3af, a0: 0x91fb847fff7987c8, a1: 0xffffffffa35b28e6, a2: 0x984bee835ca4dca6, a3: 0xe483482d820e0cc7, a4: 0xeaa4410d2fc83fd, a5: 0x454b09b1b8a00543, a6: 0x454b09b1b89ffb0d, a7: 0xdfb22499371549be, ra: 0xf23bbe13379be752, s0: 0xaf2911674b98ae0d, s1: 0xaf2911674b98a65e, memory: {0x58c: c371, 0x7af: 2dc3, 0xa36: 05bd}}
    run: hl.sbp sp, a0, [a1, a2.uw]; hl.sbp a3, a4, [a5, a6.neg]; hl.sbp a7, ra, [s0, s1.neg]
    expect: {memory: {0x58c: afc8, 0x7af: be52, 0xa36: c7fd}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x17c74443422cc92d, a1: 0x307bef53be413d64, a2: 0x53f, memory: {0x540: 7f83}}
    expect: {memory: {0x540: 2d64}}
  - name: down across a line
    given: {a0: 0x5f2673511f9863dd, a1: 0x3a0a70a786064d41, a2: 0xa80, a3: -1, memory: {0xa7f: c369}}
    expect: {memory: {0xa7f: dd41}}
  - name: up across a page
    given: {a0: 0x21c4152ca0e0fc93, a1: 0x32305f25a6612d57, a2: 0x4fff, memory_size: 32768, memory: {0x5000: dd05}}
    expect: {memory: {0x5000: 9357}}
  - name: down across a page
    given: {a0: 0xcf27b562f2f26104, a1: 0x4c32e1520807e286, a2: 0xf000, a3: -1, memory_size: 65536, memory: {0xefff: 0ddd}}
    expect: {memory: {0xefff: 0486}}
  - name: up past the top
    given: {a0: 0xc6530a23837fea4b, a1: 0x65b92352207708e, a2: -1, a3: 2, memory: {0x1: 9b0b}}
    expect: {memory: {0x1: 4b8e}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xbabbf00c47ccbd66, a1: 0x4152f85c083b7b5b, a2: 0x1007, a3: -9, memory: {0xffe: 51c1}}
    expect: {memory: {0xffe: 665b}}
  - name: the end of an application's memory
    given: {a0: 0xf7edba0160dd0cd7, a1: 0xb54828d529d29f6f, a2: 0xc04, a3: -6, ring: 4, memory: {0xbfe: 7f53}}
    expect: {memory: {0xbfe: d76f}}
