id: PTO-AVS-AGU-HL-SD-PR-ALIAS-001
summary: "HL.SD.PR: routing, aliasing, nowhere, every code"
instruction: HL.SD.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, -13, 26, 0x72a188377547c8cb], u: [28, 29, 30, 0x5c0], memory: {0x558: 654de8d3cc5d6852}}
    run: hl.sd.pr t#4, [u#4, t#2<<3], ->u
    expect: {u: [0x558, 28, 29, 30], memory: {0x558: cbc847753788a172}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x6d0], u: [28, 29, 11, 0x57e826c8e96f9b4c], memory: {0x728: a1b3200e73cda40c}}
    run: hl.sd.pr u#4, [t#4, u#3<<3], ->t
    expect: {t: [0x728, 24, 25, 26], memory: {0x728: 4c9b6fe9c826e857}}
  - name: U to U
    given: {u: [0xac541486b35cf84b, 0xaf0, -4], memory: {0xad0: d523570d842eceb7}}
    run: hl.sd.pr u#1, [u#2, u#3<<3], ->u
    expect: {u: [0xad0, 0xac541486b35cf84b, 0xaf0, -4], memory: {0xad0: 4bf85cb3861454ac}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0xa30, a1: -9, x3: 0xb59f1a6e1ca9e01a, memory: {0x9e8: c713d6b8c157b564}}
    run: hl.sd.pr x3, [a0, a1<<3], ->x3
    expect: {x3: 0x9e8, memory: {0x9e8: 1ae0a91c6e1a9fb5}}
  - name: RegDst is SrcL
    given: {a0: 0xca3358371e37dec6, a1: 11, x3: 0x9c0, memory: {0xa18: f72f23d0ee8e7646}}
    run: hl.sd.pr a0, [x3, a1<<3], ->x3
    expect: {x3: 0xa18, memory: {0xa18: c6de371e375833ca}}
  - name: RegDst is SrcR
    given: {a0: 0xc98b4f2140a0689a, a1: 0x758, x3: 3, memory: {0x770: c1c4ce33abf47c2b}}
    run: hl.sd.pr a0, [a1, x3<<3], ->x3
    expect: {x3: 0x770, memory: {0x770: 9a68a040214f8bc9}}
  - name: one register in every source
    given: {a0: -91, x3: 0xb0, memory: {0x630: a7fff39afb9ebfd9}}
    run: hl.sd.pr x3, [x3, x3<<3], ->a0
    expect: {a0: 0x630, memory: {0x630: b000000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcD is zero
    given: {a0: 0x6c0, a1: -12, memory: {0x660: 817e4fa00b39746b}}
    run: hl.sd.pr zero, [a0, a1<<3], ->a2
    expect: {a2: 0x660, memory: {0x660: 0000000000000000}}
  - name: SrcL is zero
    given: {a0: 0xc226be8133ef4978, a1: 3, memory: {0x18: 5993fb93fae46ad6}}
    run: hl.sd.pr a0, [zero, a1<<3], ->a2
    expect: {a2: 24, memory: {0x18: 7849ef3381be26c2}}
  - name: SrcR is zero
    given: {a0: 0x45a89be0f529111, a1: 0xa28, memory: {0xa28: 6d03b5a290c79ebe}}
    run: hl.sd.pr a0, [a1, zero<<3], ->a2
    expect: {a2: 0xa28, memory: {0xa28: 1191520fbe895a04}}
  - name: RegDst is zero
    given: {a0: 0x54422a54df677c03, a1: 0x8c0, a2: 7, memory: {0x8f8: 25d7b687d94180a5}}
    run: hl.sd.pr a0, [a1, a2<<3], ->zero
    expect: {memory: {0x8f8: 037c67df542a4254}}
  - name: discard codes
    given: {a0: 0xd505d8c6a6028e6b, a1: 0x6f0, a2: 5, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x718: 6595842c0f583720}}
    run: |
      hl.sd.pr a0, [a1, a2<<3], ->discard29
      hl.sd.pr a0, [a1, a2<<3], ->discard24
      hl.sd.pr a0, [a1, a2<<3], ->discard28
      hl.sd.pr a0, [a1, a2<<3], ->discard25
      hl.sd.pr a0, [a1, a2<<3], ->discard27
      hl.sd.pr a0, [a1, a2<<3], ->discard26
    expect: {memory: {0x718: 6b8e02a6c6d805d5}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0xa00e79326fc82e53, a0: 0x407cb4f8582f4deb, a1: 0x6c3a09a514bf6a3d, a2: 0x25d75b4aac635787, a3: 0x6096184d49a7078, a5: 0x580, a6: 0xfffffff8000006a0, a7: 0x9e8, ra: 0x568, s0: 0xa18, s2: 11, s3: -2, s4: -4, s5: 10, s6: -9, memory: {0x528: c37baadac20fc7ef, 0x5b8: cf4eb176eed1f34f, 0x690: f50596a42963fb02, 0x9c8: 85fc4799268629fe, 0xa60: 9f4feae916c6e7f4}}
    run: |
      hl.sd.pr sp, [a5, s2.neg<<3], ->s8
      hl.sd.pr a0, [a6, s3.uw<<3], ->x0
      hl.sd.pr a1, [a7, s4.sw<<3], ->x1
      hl.sd.pr a2, [ra, s5<<3], ->x2
      hl.sd.pr a3, [s0, s6.neg<<3], ->x3
    expect: {s8: 0x528, x0: 0x690, x1: 0x9c8, x2: 0x5b8, x3: 0xa60, memory: {0x528: 532ec86f32790ea0, 0x5b8: 875763ac4a5bd725, 0x690: eb4d2f58f8b47c40, 0x9c8: 3d6abf14a5093a6c, 0xa60: 78709ad484610906}}
  - name: turns 5 to 9
    given: {a4: 0xd0933cafbaccdd98, a5: 0x3be023113c508752, a6: 0xd4d1dd57f2e2ce7b, a7: 0x94d74e7ead563f2e, ra: 0x885eb0e9ef351cab, s1: 0xfffffff8000004b8, s2: 0x7c8, s3: 0x718, s4: 0x9d0, s5: 0xfffffff800000988, s7: -7, s8: 8, x0: -14, x1: 1, x2: -4, memory: {0x480: adf6f110dd1b5379, 0x6a8: 79086d248d352977, 0x808: 1344d5d7293d7acc, 0x968: 8bc816000d7057fd, 0x9c8: c9192d53086485c7}}
    run: |
      hl.sd.pr a4, [s1, s7.uw<<3], ->sp
      hl.sd.pr a5, [s2, s8.sw<<3], ->a0
      hl.sd.pr a6, [s3, x0<<3], ->a1
      hl.sd.pr a7, [s4, x1.neg<<3], ->a2
      hl.sd.pr ra, [s5, x2.uw<<3], ->a3
    expect: {sp: 0x480, a0: 0x808, a1: 0x6a8, a2: 0x9c8, a3: 0x968, memory: {0x480: 98ddccbaaf3c93d0, 0x6a8: 7bcee2f257ddd1d4, 0x808: 5287503c1123e03b, 0x968: ab1c35efe9b05e88, 0x9c8: 2e3f56ad7e4ed794}}
  - name: turns 10 to 14
    given: {sp: 1, a0: -9, a1: 11, a2: -11, s0: 0xa828c88ff1a0139e, s1: 0x810c8c140f94b36b, s2: 0xbae8c0b4c2c990f9, s3: 0x145030c32306a580, s4: 0x8b496b8ebc42d2f0, s6: 0x5b8, s7: 0x4c8, s8: 0x468, x0: 0x490, x1: 0xa20, x3: 7, memory: {0x4b0: cf93b794bda35404, 0x4d0: 83f40b08dda92e97, 0x4e8: 458b553fd1ed0d77, 0x5f0: e78a85bbe4c77caf, 0x9c8: 95f529cd8719e1a0}}
    run: |
      hl.sd.pr s0, [s6, x3.sw<<3], ->a4
      hl.sd.pr s1, [s7, sp<<3], ->a5
      hl.sd.pr s2, [s8, a0.neg<<3], ->a6
      hl.sd.pr s3, [x0, a1.uw<<3], ->a7
      hl.sd.pr s4, [x1, a2.sw<<3], ->ra
    expect: {a4: 0x5f0, a5: 0x4d0, a6: 0x4b0, a7: 0x4e8, ra: 0x9c8, memory: {0x4b0: f990c9c2b4c0e8ba, 0x4d0: 6bb3940f148c0c81, 0x4e8: 80a50623c3305014, 0x5f0: 9e13a0f18fc828a8, 0x9c8: f0d242bc8e6b498b}}
  - name: turns 15 to 19
    given: {sp: 0x4b0, a0: 0x568, a1: 0x468, a3: -2, a4: 15, a5: 2, a6: -11, a7: 7, s5: 0x13e580e4d17ce431, s6: 0xfc3b5642b032a27f, s7: 0x8692a960c1eb5d48, s8: 0xe3dcbd998c0c5dd3, x0: 0x68fd43a7b27b546d, x2: 0x4b0, x3: 0xab8, memory: {0x4a0: 6715b71a90a117e5, 0x4c0: efdbed404a0b2706, 0x510: 0707538bd5fc67ab, 0xa40: 3b45a8e6011cf90f}}
    run: |
      hl.sd.pr s5, [x2, a3<<3], ->s0
      hl.sd.pr s6, [x3, a4.neg<<3], ->s1
      hl.sd.pr s7, [sp, a5.uw<<3], ->s2
      hl.sd.pr s8, [a0, a6.sw<<3], ->s3
      hl.sd.pr x0, [a1, a7<<3], ->s4
    expect: {s0: 0x4a0, s1: 0xa40, s2: 0x4c0, s3: 0x510, s4: 0x4a0, memory: {0x4a0: 6d547bb2a743fd68, 0x4c0: 485debc160a99286, 0x510: d35d0c8c99bddce3, 0xa40: 7fa232b042563bfc}}
  - name: turns 20 to 24
    given: {sp: 0x4f6fbcbb2e395b07, a2: 0x610, a3: 0xfffffff800000650, a4: 0x758, a5: 0x5f8, ra: 6, s0: -6, s1: -1, s2: -7, x1: 0x32df321e1cd2dd36, x2: 0x28976177f6d53e33, x3: 0x12be0f2a56bfc900, t: [0x3cbe7f32a19ec749], u: [28, -12, 0x888], memory: {0x5c0: cbb8481f2fa3cc99, 0x5e0: af905b7f9597f1b5, 0x620: 05689e8ebd7612e3, 0x750: 97651cfd3d14fe, 0x8e8: bf687c1fc0f14a31}}
    run: |
      hl.sd.pr x1, [a2, ra.neg<<3], ->s5
      hl.sd.pr x2, [a3, s0.uw<<3], ->s6
      hl.sd.pr x3, [a4, s1.sw<<3], ->s7
      hl.sd.pr sp, [a5, s2<<3], ->s8
      hl.sd.pr t#1, [u#3, u#2.neg<<3], ->x0
    expect: {s5: 0x5e0, s6: 0x620, s7: 0x750, s8: 0x5c0, x0: 0x8e8, memory: {0x5c0: 075b392ebbbc6f4f, 0x5e0: 36ddd21c1e32df32, 0x620: 333ed5f677619728, 0x750: 00c9bf562a0fbe12, 0x8e8: 49c79ea1327fbe3c}}
  - name: turns 25
    given: {t: [24, 0xad839099c09c24f3], u: [28, 29, 13, 0x980], memory: {0x9e8: 7557122ea46bee74}}
    run: hl.sd.pr t#2, [u#4, u#3.uw<<3], ->x1
    expect: {x1: 0x9e8, memory: {0x9e8: f3249cc0999083ad}}
  - name: turns 26
    given: {t: [0x4e8, 25, 0xfeba86290c1f4b94], u: [28, 29, 30, -6], memory: {0x4b8: c38043c1bd63e777}}
    run: hl.sd.pr t#3, [t#1, u#4.sw<<3], ->x2
    expect: {x2: 0x4b8, memory: {0x4b8: 944b1f0c2986bafe}}
  - name: turns 27
    given: {t: [5, 0x588, 26, 0x35086c2819ecb430], memory: {0x5b0: 3910d39d39565edd}}
    run: hl.sd.pr t#4, [t#2, t#1<<3], ->x3
    expect: {x3: 0x5b0, memory: {0x5b0: 30b4ec19286c0835}}
  - name: turns 28
    given: {t: [24, -14, 0x690], u: [0x513cdd1bc061bc6a], memory: {0x700: 79e83efdda9c3ca8}}
    run: hl.sd.pr u#1, [t#3, t#2.neg<<3], ->sp
    expect: {sp: 0x700, memory: {0x700: 6abc61c01bdd3c51}}
  - name: turns 29
    given: {t: [24, 25, -14, 0xfffffff800000758], u: [28, 0xfafb390b16e94045], memory: {0x6e8: 8f1ce09aeaaa156c}}
    run: hl.sd.pr u#2, [t#4, t#3.uw<<3], ->a0
    expect: {a0: 0x6e8, memory: {0x6e8: 4540e9160b39fbfa}}
  - name: turns 30
    given: {t: [24, 25, 26, 2], u: [0x970, 29, 0xd677f5452e5083ec], memory: {0x980: f9cefa70597b5f1b}}
    run: hl.sd.pr u#3, [u#1, t#4.sw<<3], ->a1
    expect: {a1: 0x980, memory: {0x980: ec83502e45f577d6}}
  - name: turns 31
    given: {u: [-7, 0x7f8, 30, 0xa2fc3299cf4d6a9d], memory: {0x7c0: 6f33d265d6c97c12}}
    run: hl.sd.pr u#4, [u#2, u#1<<3], ->a2
    expect: {a2: 0x7c0, memory: {0x7c0: 9d6a4dcf9932fca2}}
