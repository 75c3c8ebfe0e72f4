id: PTO-AVS-AGU-HL-SH-PO-BOUND-001
summary: "HL.SH.PO: offsets, crossings, last places"
instruction: HL.SH.PO
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.sh.po a0, [a1, a2<<1], ->a3
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .uw, a negative word
    given: {sp: 0x2741defdbee3d2c8, a0: 0x586, a1: 0x41b9e70f86011662, a3: 0xeecc357c0f8cdbe9, a4: 0x69c, a5: 0xeba8f52d735d35f4, a7: 0xb67b8984c4e1beb4, ra: 0x93e, s0: 0x4bcf4db9a7109713, s2: 0x16aeff0c6fbc349d, s3: 0x4d4, s4: 0xce5e7ee152a9f826, s6: 0xe2555248d8a05b7c, s7: 0x8b4, s8: 0x5a2276d184632341, memory: {0x4d4: 65cd, 0x586: a36e, 0x69c: 0f19, 0x8b4: bb1d, 0x93e: df59}}
    run: |
      hl.sh.po sp, [a0, a1<<1], ->a2
      hl.sh.po a3, [a4, a5<<1], ->a6
      hl.sh.po a7, [ra, s0.sw<<1], ->s1
      hl.sh.po s2, [s3, s4.sw<<1], ->s5
      hl.sh.po s6, [s7, s8.uw<<1], ->x0
    expect: {a2: 0x8373ce1f0c02324a, a6: 0xd751ea5ae6ba7284, s1: 0xffffffff4e213764, s5: 0xa553f520, x0: 0x108c64f36, memory: {0x4d4: 9d34, 0x586: c8d2, 0x69c: e9db, 0x8b4: 7c5b, 0x93e: b4be}}
  - name: offsets, .uw, a positive word to .neg, a positive word
    given: {sp: 0xe99b3cc3203d9b01, a0: 0xa4e, a1: 0xa5c5a1bf58f0d329, a3: 0xc4a6f036519290cf, a4: 0x92a, a5: 0x2a5b40b39503a079, a7: 0xebb628e52f2690e7, ra: 0x5ae, s0: 0xc3f69445410304c5, memory: {0x5ae: bd94, 0x92a: a9ab, 0xa4e: 1333}}
    run: hl.sh.po sp, [a0, a1.uw<<1], ->a2; hl.sh.po a3, [a4, a5.neg<<1], ->a6; hl.sh.po a7, [ra, s0.neg<<1], ->s1
    expect: {a2: 0xb1e1b0a0, a6: 0xab497e98d5f8c838, s1: 0x7812d7757df9fc24, memory: {0x5ae: e790, 0x92a: cf90, 0xa4e: 019b}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a2: 1}
  cases:
  - name: up across a line
    given: {a0: 0xee1c483402dbb353, a1: 0x53e, memory: {0x53e: 290d}}
    expect: {a3: 0x540, memory: {0x53e: 53b3}}
  - name: down across a line
    given: {a0: 0x3816c885b56bf75a, a1: 0xa80, a2: -1, memory: {0xa80: 2d39}}
    expect: {a3: 0xa7e, memory: {0xa80: 5af7}}
  - name: up across a page
    given: {a0: 0xfa463bb393f1e41c, a1: 0x4ffe, memory_size: 32768, memory: {0x4ffe: 5bc9}}
    expect: {a3: 0x5000, memory: {0x4ffe: 1ce4}}
  - name: down across a page
    given: {a0: 0x2cf7c5853d555a9a, a1: 0xf000, a2: -1, memory_size: 65536, memory: {0xf000: 3395}}
    expect: {a3: 0xeffe, memory: {0xf000: 9a5a}}
  - name: down past 0
    given: {a0: 0x2fdaa9e07e36489a, a1: 2, a2: -2, memory: {0x2: 050e}}
    expect: {a3: -2, memory: {0x2: 9a48}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x36d9e7256d98528b, a1: 0xffe, a2: 2, ring: 1, memory: {0xffe: 5d54}}
    expect: {a3: 0x1002, memory: {0xffe: 8b52}}
  - name: the end of an application's memory
    given: {a0: 0x44914f753f98104c, a1: 0xbfe, a2: 10, ring: 8, memory: {0xbfe: 5988}}
    expect: {a3: 0xc12, memory: {0xbfe: 4c10}}
