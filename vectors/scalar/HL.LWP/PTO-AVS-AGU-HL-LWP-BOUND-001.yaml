id: PTO-AVS-AGU-HL-LWP-BOUND-001
summary: "HL.LWP: offsets, crossings, last places"
instruction: HL.LWP
origin: avs fill, with the model's results
run: hl.lwp [a0, a1], ->a2, a3
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .sw, a negative word
    given: {sp: 0x95021c564666ac93, a0: 0x6afde3a9b9995911, a3: 0x2075c9b6821d0aa5, a4: 0xdf8a36497de3002b, a7: 0x51963ad2800009e4, ra: 0x93a142535cd38a5b, s2: 0x3925c146dacf93f8, s3: 0x3c6da3eb92530720, s6: 0x49ede42d, s7: 0x7953e829b6122067, memory: {0x494: 17b7c3bbe31c70aa, 0x5a4: 234a1bb9fd612116, 0x5f8: 43b9033a8b0a6711, 0x9e4: 3f9a978175eb6795, 0xad0: b781055dd5fc96ee}}
    run: hl.lwp [sp, a0], ->a1, a2; hl.lwp [a3, a4], ->a5, a6; hl.lwp [a7, ra<<31], ->s0, s1; hl.lwp [s2, s3<<4], ->s4, s5; hl.lwp [s6, s7.sw], ->s8, x0
    expect: {a1: 0xffffffffb91b4a23, a2: 0x162161fd, a5: 0x5d0581b7, a6: 0xffffffffee96fcd5, s0: 0xffffffff81979a3f, s1: 0xffffffff9567eb75, s4: 0x3a03b943, s5: 0x11670a8b, s8: 0xffffffffbbc3b717, x0: 0xffffffffaa701ce3}
  - name: offsets, .sw, a positive word to .uw, a positive word
    given: {sp: 0xffffffff9a47067b, a0: 0xace55a2365b8ff59, a3: 0xc5e2406800000688, a4: 0x8dbb15d7743b7f30, a7: 0x79aae2680, ra: 0x70e2a9cf86551dfb, s2: 0xffffffff693816e7, s3: 0x22f11f1996c7ee75, s6: 0xffffffffb3e59ba5, s7: 0x9854e5854c1a6b37, memory: {0x55c: 7bb96edfb9ac967a, 0x5d4: 2ba901c3e54f33fc, 0x630: d3f5c5d98332ede7, 0x688: eb1a72eb35635d88, 0x6dc: 6527f48151b9fecc}}
    run: hl.lwp [sp, a0.sw], ->a1, a2; hl.lwp [a3, a4.sw<<31], ->a5, a6; hl.lwp [a7, ra.sw<<4], ->s0, s1; hl.lwp [s2, s3.uw], ->s4, s5; hl.lwp [s6, s7.uw], ->s8, x0
    expect: {a1: 0xffffffffc301a92b, a2: 0xfffffffffc334fe5, a5: 0xffffffffeb721aeb, a6: 0xffffffff885d6335, s0: 0xffffffffd9c5f5d3, s1: 0xffffffffe7ed3283, s4: 0xffffffffdf6eb97b, s5: 0x7a96acb9, s8: 0xffffffff81f42765, x0: 0xffffffffccfeb951}
  - name: offsets, .uw, a positive word, shifted to .neg, a positive word, shifted
    given: {sp: 0xdfef9d56000005e0, a0: 0xafb27a9b4020c554, a3: 0xfffffff47b6dac0c, a4: 0x5b594767b84925d6, a7: 0x662125258e80dc03, ra: 0x662125258e80d547, s2: 0xe0c1e2035ceac2c3, s3: 0xe0c1e2035ceab937, s6: 0xb40a93ae80000584, s7: 0xc891c2656815275d, memory: {0x584: 7b49bd428bef9c97, 0x5e0: c3cfa4cb6df6c36d, 0x6bc: 974c034117f10f53, 0x96c: 1133384d8515df36, 0x98c: e9d7ff994bd3e8c6}}
    run: |
      hl.lwp [sp, a0.uw<<31], ->a1, a2
      hl.lwp [a3, a4.uw<<4], ->a5, a6
      hl.lwp [a7, ra.neg], ->s0, s1
      hl.lwp [s2, s3.neg], ->s4, s5
      hl.lwp [s6, s7.neg<<31], ->s8, x0
    expect: {a1: 0xffffffffcba4cfc3, a2: 0x6dc3f66d, a5: 0x4d383311, a6: 0x36df1585, s0: 0x41034c97, s1: 0x530ff117, s4: 0xffffffff99ffd7e9, s5: 0xffffffffc6e8d34b, s8: 0x42bd497b, x0: 0xffffffff979cef8b}
  - name: offsets, .neg, a negative word, shifted
    given: {sp: 0xb68027da2a7f58d4, a0: 0x3b68027da2a7f503, memory: {0x8a4: 85c88e34c19b77e7}}
    run: hl.lwp [sp, a0.neg<<4], ->a1, a2
    expect: {a1: 0x348ec885, a2: 0xffffffffe7779bc1}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: 4, a2: -91, a3: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53c, memory: {0x540: b50ddbeea135cf7f}}
    expect: {a2: 0xffffffffeedb0db5, a3: 0x7fcf35a1}
  - name: down across a line
    given: {a0: 0xa80, a1: -4, memory: {0xa7c: e96ac9f6a53eeb56}}
    expect: {a2: 0xfffffffff6c96ae9, a3: 0x56eb3ea5}
  - name: up across a page
    given: {a0: 0x4ffc, memory_size: 32768, memory: {0x5000: 79e642d4457eef8e}}
    expect: {a2: 0xffffffffd442e679, a3: 0xffffffff8eef7e45}
  - name: down across a page
    given: {a0: 0xf000, a1: -4, memory_size: 65536, memory: {0xeffc: 63428c5b8bd73cdc}}
    expect: {a2: 0x5b8c4263, a3: 0xffffffffdc3cd78b}
  - name: up past the top
    given: {a0: -4, a1: 8, memory: {0x4: 135c7e7301472f89}}
    expect: {a2: 0x737e5c13, a3: 0xffffffff892f4701}
- rule: The last bytes that a ring may reach are like any others
  given: {a2: -91, a3: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xff6, a1: 2, ring: 1, memory: {0xff8: 81b37b201131e3a4}}
    expect: {a2: 0x207bb381, a3: 0xffffffffa4e33111}
  - name: the end of an application's memory
    given: {a0: 0xbeb, a1: 13, ring: 2, memory: {0xbf8: 2f4295ee756ce56a}}
    expect: {a2: 0xffffffffee95422f, a3: 0x6ae56c75}
