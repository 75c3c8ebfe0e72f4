id: PTO-AVS-AGU-HL-LDI-UPO-ALIAS-001
summary: "HL.LDI.UPO: routing, aliasing, nowhere, every code"
instruction: HL.LDI.UPO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x7a8], u: [28, 29, 30, 31], memory: {0x7a8: 49fb88af93dfcd0f}}
    run: hl.ldi.upo [t#4, -9], ->u, t
    expect: {t: [0x79f, 24, 25, 26], u: [0xfcddf93af88fb49, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x5b0], memory: {0x5b0: c172934c90f26f37}}
    run: hl.ldi.upo [u#4, 2], ->t, u
    expect: {t: [0x376ff2904c9372c1, 24, 25, 26], u: [0x5b2, 28, 29, 30]}
  - name: U to U
    given: {u: [0x488], memory: {0x488: f1cdfdd1652a53af}}
    run: hl.ldi.upo [u#1, -3], ->u, u
    expect: {u: [0x485, 0xaf532a65d1fdcdf1, 0x488]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {x3: 0x670, memory: {0x670: 1dc8ac81a78e84f4}}
    run: hl.ldi.upo [x3, 11], ->x3, a0
    expect: {a0: 0x67b, x3: 0xf4848ea781acc81d}
  - name: RegDst1 is SrcL
    given: {x3: 0x8b8, memory: {0x8b8: e7cfe07ef8cd14a0}}
    run: hl.ldi.upo [x3, 5], ->a0, x3
    expect: {a0: 0xa014cdf87ee0cfe7, x3: 0x8bd}
  - name: both results to one register
    given: {a0: 0x5f0, x3: -91, memory: {0x5f0: 4f2f9b09e44fe43e}}
    run: hl.ldi.upo [a0, 6], ->x3, x3
    expect: {x3: 0x5f6}
  - name: both results to one queue
    given: {a0: 0x8c8, memory: {0x8c8: 6399922552a6305c}}
    run: hl.ldi.upo [a0, -11], ->t, t
    expect: {t: [0x8bd, 0x5c30a65225929963]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst0 is zero
    given: {a0: 0x980, a1: -91, memory: {0x980: 9b40259ed1067cb6}}
    run: hl.ldi.upo [a0, 11], ->zero, a1
    expect: {a1: 0x98b}
  - name: RegDst1 is zero
    given: {a0: 0x9a8, a1: -91, memory: {0x9a8: 1f69b1e97dfbba20}}
    run: hl.ldi.upo [a0, -12], ->a1, zero
    expect: {a1: 0x20bafb7de9b1691f}
  - name: discard codes
    given: {a0: 0x9d8, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x9d8: a36c4d97e105df8c}}
    run: |
      hl.ldi.upo [a0, 3], ->discard24, discard29
      hl.ldi.upo [a0, 3], ->discard26, discard24
      hl.ldi.upo [a0, 3], ->discard28, discard26
      hl.ldi.upo [a0, 3], ->discard27, discard28
      hl.ldi.upo [a0, 3], ->discard25, discard27
      hl.ldi.upo [a0, 3], ->discard29, discard25
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xa68, a0: 0xaf8, a1: 0x568, a2: 0x998, a3: 0x998, a4: 0x8c0, a5: 0x590, memory: {0x568: 254aaf3f55cf758c, 0x590: 5517354e7c1ca365, 0x8c0: b3ea5a65d125d8ca, 0x998: adba1b7cc139d7ff, 0xa68: 2d723d62267b6ce2, 0xaf8: 852fff55d2e1548d}}
    run: |
      hl.ldi.upo [sp, -1], ->a7, s6
      hl.ldi.upo [a0, 0], ->ra, s7
      hl.ldi.upo [a1, 1], ->s0, s8
      hl.ldi.upo [a2, -1], ->s1, x0
      hl.ldi.upo [a3, 0xffff], ->s2, x1
      hl.ldi.upo [a4, -0x10000], ->s3, x2
      hl.ldi.upo [a5, 15], ->s4, x3
    expect: {a7: 0xe26c7b26623d722d, ra: 0x8d54e1d255ff2f85, s0: 0x8c75cf553faf4a25, s1: 0xffd739c17c1bbaad, s2: 0xffd739c17c1bbaad, s3: 0xcad825d1655aeab3, s4: 0x65a31c7c4e351755, s6: 0xa67, s7: 0xaf8, s8: 0x569, x0: 0x997, x1: 0x10997, x2: 0xffffffffffff08c0, x3: 0x59f}
  - name: turns 7 to 13
    given: {a6: 0xac8, a7: 0x680, ra: 0x490, s0: 0xac8, s1: 0x778, s2: 0x708, s3: 0x568, memory: {0x490: f95ace78ab0f976b, 0x568: 59c08f821baceae8, 0x680: e3cb1c83b7ee4a2f, 0x708: 6d82e245fd0d5cf5, 0x778: b11a84f3b96c6ba1, 0xac8: 9302302ff18b6a95}}
    run: |
      hl.ldi.upo [a6, -13], ->s5, sp
      hl.ldi.upo [a7, -4], ->s6, a0
      hl.ldi.upo [ra, 13], ->s7, a1
      hl.ldi.upo [s0, -13], ->s8, a2
      hl.ldi.upo [s1, 12], ->x0, a3
      hl.ldi.upo [s2, -9], ->x1, a4
      hl.ldi.upo [s3, 2], ->x2, a5
    expect: {sp: 0xabb, a0: 0x67c, a1: 0x49d, a2: 0xabb, a3: 0x784, a4: 0x6ff, a5: 0x56a, s5: 0x956a8bf12f300293, s6: 0x2f4aeeb7831ccbe3, s7: 0x6b970fab78ce5af9, s8: 0x956a8bf12f300293, x0: 0xa16b6cb9f3841ab1, x1: 0xf55c0dfd45e2826d, x2: 0xe8eaac1b828fc059}
  - name: turns 14 to 20
    given: {s4: 0x7d8, s5: 0x4c0, s6: 0xa50, s7: 0x778, s8: 0x4d8, x0: 0x598, x1: 0x4d8, memory: {0x4c0: 0f81d5d5a92446e0, 0x4d8: c738779b00e480cd, 0x598: 39f2462f4b249230, 0x778: 39131e4c8f124d6d, 0x7d8: 1d8ed6d7e3b49094, 0xa50: f9b0aa338ae586ae}}
    run: |
      hl.ldi.upo [s4, 13], ->x3, a6
      hl.ldi.upo [s5, 14], ->sp, a7
      hl.ldi.upo [s6, -13], ->a0, ra
      hl.ldi.upo [s7, -14], ->a1, s0
      hl.ldi.upo [s8, 8], ->a2, s1
      hl.ldi.upo [x0, -3], ->a3, s2
      hl.ldi.upo [x1, 8], ->a4, s3
    expect: {sp: 0xe04624a9d5d5810f, a0: 0xae86e58a33aab0f9, a1: 0x6d4d128f4c1e1339, a2: 0xcd80e4009b7738c7, a3: 0x3092244b2f46f239, a4: 0xcd80e4009b7738c7, a6: 0x7e5, a7: 0x4ce, ra: 0xa43, s0: 0x76a, s1: 0x4e0, s2: 0x595, s3: 0x4e0, x3: 0x9490b4e3d7d68e1d}
  - name: turns 21 to 27
    given: {sp: 0x748, x2: 0x570, x3: 0x620, t: [0x7d0, 0x4c8, 0x5a0, 0x8d0], memory: {0x4c8: 2b2dbf798283608c, 0x570: efc06afb827370ae, 0x5a0: ad60d34fc630640f, 0x620: 97f21fe4fc4835ab, 0x748: 7b221ca41f8a94a8, 0x7d0: cb97e05e08420d11, 0x8d0: 99769ac7adf58b45}}
    run: |
      hl.ldi.upo [x2, 10], ->a5, s4
      hl.ldi.upo [x3, -14], ->a6, s5
      hl.ldi.upo [sp, -10], ->a7, s6
      hl.ldi.upo [t#1, -8], ->ra, s7
      hl.ldi.upo [t#2, 1], ->s0, s8
      hl.ldi.upo [t#3, -14], ->s1, x0
      hl.ldi.upo [t#4, 1], ->s2, x1
    expect: {a5: 0xae707382fb6ac0ef, a6: 0xab3548fce41ff297, a7: 0xa8948a1fa41c227b, ra: 0x110d42085ee097cb, s0: 0x8c60838279bf2d2b, s1: 0xf6430c64fd360ad, s2: 0x458bf5adc79a7699, s4: 0x57a, s5: 0x612, s6: 0x73e, s7: 0x7c8, s8: 0x4c9, x0: 0x592, x1: 0x8d1}
  - name: turns 28 to 31
    given: {u: [0xa88, 0x8d0, 0x9f0, 0x7a0], memory: {0x7a0: 7542cddcfb0ac306, 0x8d0: 9d0b8b092b81a30b, 0x9f0: 81d4706b541b737d, 0xa88: 015b0d7ad38c7aec}}
    run: hl.ldi.upo [u#1, -9], ->s3, x2; hl.ldi.upo [u#2, -1], ->s4, x3; hl.ldi.upo [u#3, -12], ->s5, sp; hl.ldi.upo [u#4, 5], ->s6, a0
    expect: {sp: 0x9e4, a0: 0x7a5, s3: 0xec7a8cd37a0d5b01, s4: 0xba3812b098b0b9d, s5: 0x7d731b546b70d481, s6: 0x6c30afbdccd4275, x2: 0xa7f, x3: 0x8cf}
