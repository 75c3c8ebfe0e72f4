id: PTO-AVS-AGU-HL-SW-UPR-ALIAS-001
summary: "HL.SW.UPR: routing, aliasing, nowhere, every code"
instruction: HL.SW.UPR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 1, 0xd0cafd3399f03b05], u: [28, 29, 30, 0x44f], memory: {0x450: 41e7f054}}
    run: hl.sw.upr t#4, [u#4, t#3], ->u
    expect: {u: [0x450, 28, 29, 30], memory: {0x450: 053bf099}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x775], u: [-13, 29, 30, 0xa1fd066a63d59d14], memory: {0x768: 71f94afd}}
    run: hl.sw.upr u#4, [t#4, u#1], ->t
    expect: {t: [0x768, 24, 25, 26], memory: {0x768: 149dd563}}
  - name: U to U
    given: {u: [0x799b3e524e1516a0, 0x545, -9], memory: {0x53c: fd7fb480}}
    run: hl.sw.upr u#1, [u#2, u#3], ->u
    expect: {u: [0x53c, 0x799b3e524e1516a0, 0x545, -9], memory: {0x53c: a016154e}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x57b, a1: -3, x3: 0x31188fc4ed4ef28d, memory: {0x578: 9d5e5b41}}
    run: hl.sw.upr x3, [a0, a1], ->x3
    expect: {x3: 0x578, memory: {0x578: 8df24eed}}
  - name: RegDst is SrcL
    given: {a0: 0x391247e74db079ee, a1: 4, x3: 0x684, memory: {0x688: ab6dcf52}}
    run: hl.sw.upr a0, [x3, a1], ->x3
    expect: {x3: 0x688, memory: {0x688: ee79b04d}}
  - name: RegDst is SrcR
    given: {a0: 0x784e57d93c9866e8, a1: 0x4c9, x3: 7, memory: {0x4d0: 73552fb2}}
    run: hl.sw.upr a0, [a1, x3], ->x3
    expect: {x3: 0x4d0, memory: {0x4d0: e866983c}}
  - name: one register in every source
    given: {a0: -91, x3: 0x300, memory: {0x600: 158eebc0}}
    run: hl.sw.upr x3, [x3, x3], ->a0
    expect: {a0: 0x600, memory: {0x600: 00030000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcD is zero
    given: {a0: 0x823, a1: 9, memory: {0x82c: 233b106d}}
    run: hl.sw.upr zero, [a0, a1], ->a2
    expect: {a2: 0x82c, memory: {0x82c: 00000000}}
  - name: SrcL is zero
    given: {a0: 0xab869734136488ac, a1: 16, memory: {0x10: 0fbc67be}}
    run: hl.sw.upr a0, [zero, a1], ->a2
    expect: {a2: 16, memory: {0x10: ac886413}}
  - name: SrcR is zero
    given: {a0: 0xf5dd0a80d5cbeb4f, a1: 0xa3c, memory: {0xa3c: d16a996b}}
    run: hl.sw.upr a0, [a1, zero], ->a2
    expect: {a2: 0xa3c, memory: {0xa3c: 4febcbd5}}
  - name: RegDst is zero
    given: {a0: 0x1534f7f2a6321f08, a1: 0x64e, a2: 2, memory: {0x650: 1b3071f8}}
    run: hl.sw.upr a0, [a1, a2], ->zero
    expect: {memory: {0x650: 081f32a6}}
  - name: discard codes
    given: {a0: 0xbc365770715bb92c, a1: 0x7a4, a2: -4, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x7a0: 5f46e312}}
    run: |
      hl.sw.upr a0, [a1, a2], ->discard26
      hl.sw.upr a0, [a1, a2], ->discard24
      hl.sw.upr a0, [a1, a2], ->discard28
      hl.sw.upr a0, [a1, a2], ->discard29
      hl.sw.upr a0, [a1, a2], ->discard25
      hl.sw.upr a0, [a1, a2], ->discard27
    expect: {memory: {0x7a0: 2cb95b71}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x3c3816ab43aab43a, a0: 0x5d283ea6b2196854, a1: 0x6ae346eaa9ff5f05, a2: 0x16d85b3691907ed2, a3: 0xdaccb63aa42f5bda, a5: 0x4be, a6: 0x5c2, a7: 0x62a, ra: 0x766, s0: 0xa34, s2: -2, s3: 10, s4: -14, s5: -6, s6: 12, memory: {0x4c0: 35530141, 0x5cc: 41c86682, 0x61c: 01bc9a0c, 0x760: 8bdbcf5d, 0xa28: 4b96f8f4}}
    run: |
      hl.sw.upr sp, [a5, s2.neg], ->s8
      hl.sw.upr a0, [a6, s3.uw], ->x0
      hl.sw.upr a1, [a7, s4.sw], ->x1
      hl.sw.upr a2, [ra, s5], ->x2
      hl.sw.upr a3, [s0, s6.neg], ->x3
    expect: {s8: 0x4c0, x0: 0x5cc, x1: 0x61c, x2: 0x760, x3: 0xa28, memory: {0x4c0: 3ab4aa43, 0x5cc: 546819b2, 0x61c: 055fffa9, 0x760: d27e9091, 0xa28: da5b2fa4}}
  - name: turns 5 to 9
    given: {a4: 0x1e720b9eb07317f6, a5: 0x6f16c846308cfcdd, a6: 0xcf34555623bb79b4, a7: 0x13ad37caf91894dc, ra: 0xe2c8b1a10b5b4622, s1: 0xffffffff00000476, s2: 0x48a, s3: 0xa28, s4: 0xa61, s5: 0x96b, s7: -10, s8: -2, x0: 12, x1: -15, x2: 13, memory: {0x46c: f92634cd, 0x488: 97d4bfa4, 0x978: 0bdf506a, 0xa34: fd24f33c, 0xa70: db1f025e}}
    run: |
      hl.sw.upr a4, [s1, s7.uw], ->sp
      hl.sw.upr a5, [s2, s8.sw], ->a0
      hl.sw.upr a6, [s3, x0], ->a1
      hl.sw.upr a7, [s4, x1.neg], ->a2
      hl.sw.upr ra, [s5, x2.uw], ->a3
    expect: {sp: 0x46c, a0: 0x488, a1: 0xa34, a2: 0xa70, a3: 0x978, memory: {0x46c: f61773b0, 0x488: ddfc8c30, 0x978: 22465b0b, 0xa34: b479bb23, 0xa70: dc9418f9}}
  - name: turns 10 to 14
    given: {sp: -11, a0: 9, a1: -5, a2: -5, s0: 0x6e0e84af16afac92, s1: 0xd4332e318cf08257, s2: 0x1ed70c2067a27f4e, s3: 0xf280bddb125d2329, s4: 0x16aa092f9e1e94d, s6: 0x48f, s7: 0x647, s8: 0x965, x0: 0xffffffff000008e1, x1: 0x75d, x3: -11, memory: {0x484: 8b46a4ec, 0x63c: bfb89de3, 0x758: c7bb4957, 0x8dc: ad5bdc4e, 0x95c: 3b398414}}
    run: |
      hl.sw.upr s0, [s6, x3.sw], ->a4
      hl.sw.upr s1, [s7, sp], ->a5
      hl.sw.upr s2, [s8, a0.neg], ->a6
      hl.sw.upr s3, [x0, a1.uw], ->a7
      hl.sw.upr s4, [x1, a2.sw], ->ra
    expect: {a4: 0x484, a5: 0x63c, a6: 0x95c, a7: 0x8dc, ra: 0x758, memory: {0x484: 92acaf16, 0x63c: 5782f08c, 0x758: 4de9e1f9, 0x8dc: 29235d12, 0x95c: 4e7fa267}}
  - name: turns 15 to 19
    given: {sp: 0x4ed, a0: 0x4ce, a1: 0x453, a3: -14, a4: 3, a5: 11, a6: 6, a7: -3, s5: 0x25dd3f6ceac02794, s6: 0x3fe8ef4b746bc5b7, s7: 0x2e04a038c281f1e, s8: 0xfc542700a01b7ea3, x0: 0x40a6f37b2c29767a, x2: 0x642, x3: 0x63f, memory: {0x450: b5ba1e20, 0x4d4: 57809444, 0x4f8: 913be6d4, 0x634: f936c04400000000 5dfeea55}}
    run: hl.sw.upr s5, [x2, a3], ->s0; hl.sw.upr s6, [x3, a4.neg], ->s1; hl.sw.upr s7, [sp, a5.uw], ->s2; hl.sw.upr s8, [a0, a6.sw], ->s3; hl.sw.upr x0, [a1, a7], ->s4
    expect: {s0: 0x634, s1: 0x63c, s2: 0x4f8, s3: 0x4d4, s4: 0x450, memory: {0x450: 7a76292c, 0x4d4: a37e1ba0, 0x4f8: 1e1f288c, 0x634: 9427c0ea00000000 b7c56b74}}
  - name: turns 20 to 24
    given: {sp: 0xe3f07c2181dcaad7, a2: 0x6b0, a3: 0xffffffff00000654, a4: 0xa75, a5: 0x765, ra: -4, s0: -12, s1: 15, s2: -13, x1: 0x9b204dc27afb5085, x2: 0x3ed248cda56c11eb, x3: 0xdacd91e0bf78e3, t: [0xaa9299806dfeccf4], u: [28, 4, 0x698], memory: {0x648: 47f2e648, 0x694: a1ffa8e7, 0x6b4: 9b6b6325, 0x758: cd101ed6, 0xa84: ad2f0531}}
    run: |
      hl.sw.upr x1, [a2, ra.neg], ->s5
      hl.sw.upr x2, [a3, s0.uw], ->s6
      hl.sw.upr x3, [a4, s1.sw], ->s7
      hl.sw.upr sp, [a5, s2], ->s8
      hl.sw.upr t#1, [u#3, u#2.neg], ->x0
    expect: {s5: 0x6b4, s6: 0x648, s7: 0xa84, s8: 0x758, x0: 0x694, memory: {0x648: eb116ca5, 0x694: f4ccfe6d, 0x6b4: 8550fb7a, 0x758: d7aadc81, 0xa84: e378bfe0}}
  - name: turns 25
    given: {t: [24, 0x3135cfda1014eb80], u: [28, 29, 9, 0xacf], memory: {0xad8: 955d30b3}}
    run: hl.sw.upr t#2, [u#4, u#3.uw], ->x1
    expect: {x1: 0xad8, memory: {0xad8: 80eb1410}}
  - name: turns 26
    given: {t: [0x6c3, 25, 0xe1bd8ab286ca32da], u: [28, 29, 30, -15], memory: {0x6b4: 27db67f7}}
    run: hl.sw.upr t#3, [t#1, u#4.sw], ->x2
    expect: {x2: 0x6b4, memory: {0x6b4: da32ca86}}
  - name: turns 27
    given: {t: [-13, 0x879, 26, 0x8d3eb9338336cee], memory: {0x86c: afb40a54}}
    run: hl.sw.upr t#4, [t#2, t#1], ->x3
    expect: {x3: 0x86c, memory: {0x86c: ee6c3338}}
  - name: turns 28
    given: {t: [24, -4, 0x4dc], u: [0x93308dbe084e1543], memory: {0x4e0: 958d4fef}}
    run: hl.sw.upr u#1, [t#3, t#2.neg], ->sp
    expect: {sp: 0x4e0, memory: {0x4e0: 43154e08}}
  - name: turns 29
    given: {t: [24, 25, 3, 0x5c9], u: [28, 0x5a53cbdd911261b6], memory: {0x5cc: 7b97e065}}
    run: hl.sw.upr u#2, [t#4, t#3.uw], ->a0
    expect: {a0: 0x5cc, memory: {0x5cc: b6611291}}
  - name: turns 30
    given: {t: [24, 25, 26, 12], u: [0x9e8, 29, 0xd699753ef101b905], memory: {0x9f4: 67f9bb28}}
    run: hl.sw.upr u#3, [u#1, t#4.sw], ->a1
    expect: {a1: 0x9f4, memory: {0x9f4: 05b901f1}}
  - name: turns 31
    given: {u: [7, 0x5c1, 30, 0xfc7e154cc69cbb72], memory: {0x5c8: 5f4268d7}}
    run: hl.sw.upr u#4, [u#2, u#1], ->a2
    expect: {a2: 0x5c8, memory: {0x5c8: 72bb9cc6}}
