id: AVS-SCALAR-HL-SD-PO-0590-001
summary: HL.SD.PO in 0.59.0
instruction: HL.SD.PO
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x10817b6084c43eab, a1: 0x488, a2: -2, a3: -91, memory: {0x488: 1bfb57f757fc27c1}}
    run: 0x1641b049283e
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x1a79ddfb2bd02c0, a0: 0xf0267d8ceb9b9eaf, a1: 0xa74cca2b4a820633, a2: 0x83c4c6f8b92d0413, a3: 0x4e359e40ef83e9a2, a5: 0xae8, a6: 0xa90, a7: 0x998, ra: 0xa90, s0: 0x678, s2: -12, s3: 13, s4: 12, s5: -8, s6: -10, memory: {0x678: 5145416950b212a5, 0x998: 3dbf29b88ec5f404, 0xa90: b38641cf7aa4089c, 0xae8: 79ba137a4c8c0518}}
    run: |
      hl.sd.po sp, [a5, s2<<3], ->s8
      hl.sd.po a0, [a6, s3.uw<<3], ->x0
      hl.sd.po a1, [a7, s4.sw<<3], ->x1
      hl.sd.po a2, [ra, s5<<3], ->x2
      hl.sd.po a3, [s0, s6<<3], ->x3
    expect: {s8: 0xa88, x0: 0xaf8, x1: 0x9f8, x2: 0xa50, x3: 0x628, memory: {0x678: a2e983ef409e354e, 0x998: 3306824a2bca4ca7, 0xa90: 13042db9f8c6c483, 0xae8: c002bdb2df9da701}}
  - name: turns 5 to 9
    given: {a4: 0x204f36390346dea2, a5: 0xc409cb52397730b5, a6: 0x88e9840a6a2afcda, a7: 0x288321e2a62e3a9e, ra: 0xccaf089fcc5764d8, s1: 0x5f8, s2: 0xa58, s3: 0x4c8, s4: 0x738, s5: 0x4d0, s7: -9, s8: 8, x0: 6, x1: -8, x2: 9, memory: {0x4c8: 57e4bbcf67eeb602 4d795994ed468b69, 0x5f8: 2fe54e8cd475d314, 0x738: 8530a32c1aa70061, 0xa58: d1e69a3d9d6eb625}}
    run: |
      hl.sd.po a4, [s1, s7.uw<<3], ->sp
      hl.sd.po a5, [s2, s8.sw<<3], ->a0
      hl.sd.po a6, [s3, x0<<3], ->a1
      hl.sd.po a7, [s4, x1<<3], ->a2
      hl.sd.po ra, [s5, x2.uw<<3], ->a3
    expect: {sp: 0x8000005b0, a0: 0xa98, a1: 0x4f8, a2: 0x6f8, a3: 0x518, memory: {0x4c8: dafc2a6a0a84e988 d86457cc9f08afcc, 0x5f8: a2de460339364f20, 0x738: 9e3a2ea6e2218328, 0xa58: b530773952cb09c4}}
  - name: turns 10 to 14
    given: {sp: -8, a0: -4, a1: 6, a2: -3, s0: 0xb1a274567a9b07fc, s1: 0x779a037b334a452a, s2: 0x876d7efcbd2c35d1, s3: 0xb0a14251a86b3f28, s4: 0x4f8e2ee348d36ab6, s6: 0x4e0, s7: 0xad0, s8: 0x4f8, x0: 0x738, x1: 0x6d0, x3: 11, memory: {0x4e0: c37ff265e336b677, 0x4f8: 4f3a9e28c72d359b, 0x6d0: 3fb93ee328a58f25, 0x738: 759c2e748fe95b89, 0xad0: 3545a4f2cd182fd2}}
    run: |
      hl.sd.po s0, [s6, x3.sw<<3], ->a4
      hl.sd.po s1, [s7, sp<<3], ->a5
      hl.sd.po s2, [s8, a0<<3], ->a6
      hl.sd.po s3, [x0, a1.uw<<3], ->a7
      hl.sd.po s4, [x1, a2.sw<<3], ->ra
    expect: {a4: 0x538, a5: 0xa90, a6: 0x4d8, a7: 0x768, ra: 0x6b8, memory: {0x4e0: fc079b7a5674a2b1, 0x4f8: d1352cbdfc7e6d87, 0x6d0: b66ad348e32e8e4f, 0x738: 283f6ba85142a1b0, 0xad0: 2a454a337b039a77}}
  - name: turns 15 to 19
    given: {sp: 0x8d0, a0: 0x928, a1: 0x4a8, a3: -1, a4: 15, a5: -4, a6: 15, a7: -4, s5: 0x733de3a0293f57b8, s6: 0x876a7119f8abc639, s7: 0xd06cb795b7852048, s8: 0x40985e788718fa9d, x0: 0x85e61e23937d802b, x2: 0x498, x3: 0x9d8, memory: {0x498: af1c4cb7a9994da8, 0x4a8: 29ed8dda52aa7f48, 0x8d0: fd7ea67295724d3f, 0x928: 613bb41150db2444, 0x9d8: 470c9d86f59ca746}}
    run: |
      hl.sd.po s5, [x2, a3<<3], ->s0
      hl.sd.po s6, [x3, a4<<3], ->s1
      hl.sd.po s7, [sp, a5.uw<<3], ->s2
      hl.sd.po s8, [a0, a6.sw<<3], ->s3
      hl.sd.po x0, [a1, a7<<3], ->s4
    expect: {s0: 0x490, s1: 0xa50, s2: 0x8000008b0, s3: 0x9a0, s4: 0x488, memory: {0x498: b8573f29a0e33d73, 0x4a8: 2b807d93231ee685, 0x8d0: 482085b795b76cd0, 0x928: 9dfa1887785e9840, 0x9d8: 39c6abf819716a87}}
  - name: turns 20 to 24
    given: {sp: 0x68901da37a4ab93c, a2: 0x890, a3: 0x550, a4: 0x630, a5: 0x8f0, ra: 12, s0: 10, s1: -1, s2: 9, x1: 0x990634553cbdc235, x2: 0x6bb0a52a0d474e6c, x3: 0x6b5afd0d46ec20d9, t: [0xe9dc242ed114ae90], u: [28, 10, 0x8e0], memory: {0x550: 5b72251c9215d651, 0x630: 3fdd94049cd73c59, 0x890: 71e2b04a2c010f35, 0x8e0: 499735ace9030783, 0x8f0: 1bf7242d313b106a}}
    run: |
      hl.sd.po x1, [a2, ra<<3], ->s5
      hl.sd.po x2, [a3, s0.uw<<3], ->s6
      hl.sd.po x3, [a4, s1.sw<<3], ->s7
      hl.sd.po sp, [a5, s2<<3], ->s8
      hl.sd.po t#1, [u#3, u#2<<3], ->x0
    expect: {s5: 0x8f0, s6: 0x5a0, s7: 0x628, s8: 0x938, x0: 0x930, memory: {0x550: 6c4e470d2aa5b06b, 0x630: d920ec460dfd5a6b, 0x890: 35c2bd3c55340699, 0x8e0: 90ae14d12e24dce9, 0x8f0: 3cb94a7aa31d9068}}
  - name: turns 25
    given: {t: [24, 0x1a99063e3038f1b6], u: [28, 29, 9, 0x460], memory: {0x460: e93768c174907aa1}}
    run: hl.sd.po t#2, [u#4, u#3.uw<<3], ->x1
    expect: {x1: 0x4a8, memory: {0x460: b6f138303e06991a}}
  - name: turns 26
    given: {t: [0x7b0, 25, 0x1f48e235dd605c08], u: [28, 29, 30, -9], memory: {0x7b0: 478f65d181b0a762}}
    run: hl.sd.po t#3, [t#1, u#4.sw<<3], ->x2
    expect: {x2: 0x768, memory: {0x7b0: 085c60dd35e2481f}}
  - name: turns 27
    given: {t: [8, 0x848, 26, 0x904eb3dcc072a7e8], memory: {0x848: 7351ee407cc99c46}}
    run: hl.sd.po t#4, [t#2, t#1<<3], ->x3
    expect: {x3: 0x888, memory: {0x848: e8a772c0dcb34e90}}
  - name: turns 28
    given: {t: [24, 8, 0x6e0], u: [0x14ae8ff1e9b3d15c], memory: {0x6e0: ed76f01714bf0d48}}
    run: hl.sd.po u#1, [t#3, t#2<<3], ->sp
    expect: {sp: 0x720, memory: {0x6e0: 5cd1b3e9f18fae14}}
  - name: turns 29
    given: {t: [24, 25, 11, 0x998], u: [28, 0x26c359d87ce96507], memory: {0x998: 5fc8cde60dcafa2d}}
    run: hl.sd.po u#2, [t#4, t#3.uw<<3], ->a0
    expect: {a0: 0x9f0, memory: {0x998: 0765e97cd859c326}}
  - name: turns 30
    given: {t: [24, 25, 26, -4], u: [0xaa0, 29, 0x8b56f26e87fa59df], memory: {0xaa0: c3608f59178ec0eb}}
    run: hl.sd.po u#3, [u#1, t#4.sw<<3], ->a1
    expect: {a1: 0xa80, memory: {0xaa0: df59fa876ef2568b}}
  - name: turns 31
    given: {u: [2, 0xab8, 30, 0xd6b22a49ee537ef4], memory: {0xab8: a3fb63198656e0ab}}
    run: hl.sd.po u#4, [u#2, u#1<<3], ->a2
    expect: {a2: 0xac8, memory: {0xab8: f47e53ee492ab2d6}}
