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
  cases:
  - name: SrcD is zero
    given: {a0: 0x823, a1: 9, a2: -91, memory: {0x82c: 233b106d}}
    run: hl.sw.upr zero, [a0, a1], ->a2
    expect: {a2: 0x82c, memory: {0x82c: 00000000}}
  - name: SrcL is zero
    given: {a0: 0xab869734136488ac, a1: 0x5e0, a2: -91, memory: {0x5e0: 0fbc67be}}
    run: hl.sw.upr a0, [zero, a1], ->a2
    expect: {a2: 0x5e0, memory: {0x5e0: ac886413}}
  - name: SrcR is zero
    given: {a0: 0xf5dd0a80d5cbeb4f, a1: 0xa3c, a2: -91, memory: {0xa3c: d16a996b}}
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
  - name: turns 0 to 5
    given: {sp: 0x5d283ea6b2196854, a0: 0x6ae346eaa9ff5f05, a1: 0x16d85b3691907ed2, a2: 0xdaccb63aa42f5bda, a3: 0x1e720b9eb07317f6, a4: 0x4be, a5: 0x5c2, a6: 0x62a, a7: 0x766, ra: 0xa34, s0: 0xffffffff00000476, s1: -2, s2: 10, s3: -14, s4: -6, s5: 12, s6: -10, memory: {0x46c: f92634cd, 0x4c0: 35530141, 0x5cc: 41c86682, 0x61c: 01bc9a0c, 0x760: 8bdbcf5d, 0xa28: 4b96f8f4}}
    run: |
      hl.sw.upr zero, [a4, s1.neg], ->s7
      hl.sw.upr sp, [a5, s2.uw], ->s8
      hl.sw.upr a0, [a6, s3.sw], ->x0
      hl.sw.upr a1, [a7, s4], ->x1
      hl.sw.upr a2, [ra, s5.neg], ->x2
      hl.sw.upr a3, [s0, s6.uw], ->x3
    expect: {s7: 0x4c0, s8: 0x5cc, x0: 0x61c, x1: 0x760, x2: 0xa28, x3: 0x46c, memory: {0x46c: f61773b0, 0x4c0: 00000000, 0x5cc: 546819b2, 0x61c: 055fffa9, 0x760: d27e9091, 0xa28: da5b2fa4}}
  - name: turns 6 to 11
    given: {a4: 0x6f16c846308cfcdd, a5: 0xcf34555623bb79b4, a6: 0x13ad37caf91894dc, a7: 0xe2c8b1a10b5b4622, ra: 0x6e0e84af16afac92, s0: 0xd4332e318cf08257, s1: 0x48a, s2: 0xa28, s3: 0xa61, s4: 0x96b, s5: 0x48f, s6: 0x647, s7: -2, s8: 12, x0: -15, x1: 13, x2: -11, x3: -11, memory: {0x484: 8b46a4ec97d4bfa4, 0x63c: bfb89de3, 0x978: 0bdf506a, 0xa34: fd24f33c, 0xa70: db1f025e}}
    run: |
      hl.sw.upr a4, [s1, s7.sw], ->zero
      hl.sw.upr a5, [s2, s8], ->sp
      hl.sw.upr a6, [s3, x0.neg], ->a0
      hl.sw.upr a7, [s4, x1.uw], ->a1
      hl.sw.upr ra, [s5, x2.sw], ->a2
      hl.sw.upr s0, [s6, x3], ->a3
    expect: {sp: 0xa34, a0: 0xa70, a1: 0x978, a2: 0x484, a3: 0x63c, memory: {0x484: 92acaf16ddfc8c30, 0x63c: 5782f08c, 0x978: 22465b0b, 0xa34: b479bb23, 0xa70: dc9418f9}}
  - name: turns 12 to 17
    given: {sp: -5, a0: -5, a1: -14, a2: 3, a3: 11, s1: 0x1ed70c2067a27f4e, s2: 0xf280bddb125d2329, s3: 0x16aa092f9e1e94d, s4: 0x25dd3f6ceac02794, s5: 0x3fe8ef4b746bc5b7, s6: 0x2e04a038c281f1e, s7: 0x95c, s8: 0xffffffff000008e1, x0: 0x75d, x1: 0x642, x2: 0x63f, x3: 0x4ed, memory: {0x4f8: 913be6d4, 0x634: f936c04400000000 5dfeea55, 0x758: c7bb4957, 0x8dc: ad5bdc4e, 0x95c: 3b398414}}
    run: |
      hl.sw.upr s1, [s7, zero.neg], ->a4
      hl.sw.upr s2, [s8, sp.uw], ->a5
      hl.sw.upr s3, [x0, a0.sw], ->a6
      hl.sw.upr s4, [x1, a1], ->a7
      hl.sw.upr s5, [x2, a2.neg], ->ra
      hl.sw.upr s6, [x3, a3.uw], ->s0
    expect: {a4: 0x95c, a5: 0x8dc, a6: 0x758, a7: 0x634, ra: 0x63c, s0: 0x4f8, memory: {0x4f8: 1e1f288c, 0x634: 9427c0ea00000000 b7c56b74, 0x758: 4de9e1f9, 0x8dc: 29235d12, 0x95c: 4e7fa267}}
  - name: turns 18 to 23
    given: {sp: 0x665, a0: 0x53b, a1: 0x566, a2: 0x891, a3: 0x765, a4: 0x4d4, a5: -1, a6: -5, a7: 2, ra: 15, s0: -13, s7: 0x45906420843ab592, s8: 0x28e9c09c2501bd3d, x0: 0x3ad888aa31c59777, x1: 0xa56c11ebb738f096, x2: 0xdacd91e0bf78e3, x3: 0xe3f07c2181dcaad7, memory: {0x4d4: 5baaf956, 0x540: 8550fb7a, 0x568: cd48d23e, 0x664: 7b76292c, 0x758: cd101ed6, 0x8a0: ad2f0531}}
    run: |
      hl.sw.upr s7, [zero, a4.sw], ->s1
      hl.sw.upr s8, [sp, a5], ->s2
      hl.sw.upr x0, [a0, a6.neg], ->s3
      hl.sw.upr x1, [a1, a7.uw], ->s4
      hl.sw.upr x2, [a2, ra.sw], ->s5
      hl.sw.upr x3, [a3, s0], ->s6
    expect: {s1: 0x4d4, s2: 0x664, s3: 0x540, s4: 0x568, s5: 0x8a0, s6: 0x758, memory: {0x4d4: 92b53a84, 0x540: 7797c531, 0x568: 96f038b7, 0x664: 3dbd0125, 0x758: d7aadc81, 0x8a0: e378bfe0}}
  - name: turns 24
    given: {t: [0xaa9299806dfeccf4], u: [28, 4, 0x698], memory: {0x694: a1ffa8e7}}
    run: hl.sw.upr t#1, [u#3, u#2.neg], ->s7
    expect: {s7: 0x694, memory: {0x694: f4ccfe6d}}
  - name: turns 25
    given: {t: [24, 0x3135cfda1014eb80], u: [28, 29, 9, 0xacf], memory: {0xad8: 955d30b3}}
    run: hl.sw.upr t#2, [u#4, u#3.uw], ->s8
    expect: {s8: 0xad8, memory: {0xad8: 80eb1410}}
  - name: turns 26
    given: {t: [0x6c3, 25, 0xe1bd8ab286ca32da], u: [28, 29, 30, -15], memory: {0x6b4: 27db67f7}}
    run: hl.sw.upr t#3, [t#1, u#4.sw], ->x0
    expect: {x0: 0x6b4, memory: {0x6b4: da32ca86}}
  - name: turns 27
    given: {t: [-13, 0x879, 26, 0x8d3eb9338336cee], memory: {0x86c: afb40a54}}
    run: hl.sw.upr t#4, [t#2, t#1], ->x1
    expect: {x1: 0x86c, memory: {0x86c: ee6c3338}}
  - name: turns 28
    given: {t: [24, -4, 0x4dc], u: [0x93308dbe084e1543], memory: {0x4e0: 958d4fef}}
    run: hl.sw.upr u#1, [t#3, t#2.neg], ->x2
    expect: {x2: 0x4e0, memory: {0x4e0: 43154e08}}
  - name: turns 29
    given: {t: [24, 25, 3, 0x5c9], u: [28, 0x5a53cbdd911261b6], memory: {0x5cc: 7b97e065}}
    run: hl.sw.upr u#2, [t#4, t#3.uw], ->x3
    expect: {x3: 0x5cc, memory: {0x5cc: b6611291}}
  - name: turns 30
    given: {t: [24, 25, 26, 12], u: [0x9e8, 29, 0xd699753ef101b905], memory: {0x9f4: 67f9bb28}}
    run: hl.sw.upr u#3, [u#1, t#4.sw], ->zero
    expect: {memory: {0x9f4: 05b901f1}}
  - name: turns 31
    given: {u: [7, 0x5c1, 30, 0xfc7e154cc69cbb72], memory: {0x5c8: 5f4268d7}}
    run: hl.sw.upr u#4, [u#2, u#1], ->sp
    expect: {sp: 0x5c8, memory: {0x5c8: 72bb9cc6}}
