id: PTO-AVS-AGU-HL-SBIP-ALIAS-001
summary: "HL.SBIP: routing, aliasing, nowhere, every code"
instruction: HL.SBIP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 0x463, 0x7f5eaf6ec3f68186], u: [28, 29, 30, 0x68eaa0a37ab95004], memory: {0x472: 9197}}
    run: hl.sbip t#4, u#4, [t#3, 15]
    expect: {memory: {0x472: 8604}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x299464266974b08a], u: [28, 29, 0x4de, 0xdfdebeb8bcb3bf6a], memory: {0x4cf: a9a9}}
    run: hl.sbip u#4, t#4, [u#3, -15]
    expect: {memory: {0x4cf: 6a8a}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x83d, memory: {0x848: 7531}}
    run: hl.sbip x3, x3, [x3, 11]
    expect: {memory: {0x848: 3d3d}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0xe3556c14914c3fa7, a1: 0x5e9, memory: {0x5db: 67c7}}
    run: hl.sbip zero, a0, [a1, -14]
    expect: {memory: {0x5db: 00a7}}
  - name: SrcD1 is zero
    given: {a0: 0x59884972a7b7362a, a1: 0x476, memory: {0x47c: 1be1}}
    run: hl.sbip a0, zero, [a1, 6]
    expect: {memory: {0x47c: 2a00}}
  - name: SrcR is zero
    given: {a0: 0x52d6cf7788d3ac00, a1: 0xa2c6cea1d1ef99af, memory: {0xe: 1bf5}}
    run: hl.sbip a0, a1, [zero, 14]
    expect: {memory: {0xe: 00af}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x2bdb2f15c98b7188, a0: 0x245f842c41ee313c, a1: 0x467b34bc79550fc5, a2: 0x2a4822bcf0d10174, a3: 0x3e840d1a4eb237bd, a4: 0xe4c1a99266d40230, a5: 0x5133fcf51413d709, a7: 0xf700cc1611cfbf02, ra: 0x9b6b9aef0eda9ca2, s0: 0x1263445b3738d860, s1: 0xf415b3e0ef6f908d, s2: 0x9fbcca8329e48f24, s3: 0xe3c6a43215513b6f, s4: 0x93119118486c3bd2, s6: 0x6c4, s7: 0x4d9, s8: 0x7b9, x0: 0xa7e, x1: 0xffffffffffff0a02, x2: 0x10464, x3: 0x6a3, memory: {0x464: b9d9, 0x4d9: 8181, 0x697: 417d, 0x6c6: 05f7, 0x7ba: 4fdb, 0xa01: fd67, 0xa7d: 5b93}}
    run: |
      hl.sbip sp, a7, [s6, 2]
      hl.sbip a0, ra, [s7, 0]
      hl.sbip a1, s0, [s8, 1]
      hl.sbip a2, s1, [x0, -1]
      hl.sbip a3, s2, [x1, 0xffff]
      hl.sbip a4, s3, [x2, -0x10000]
      hl.sbip a5, s4, [x3, -12]
    expect: {memory: {0x464: 306f, 0x4d9: 3ca2, 0x697: 09d2, 0x6c6: 8802, 0x7ba: c560, 0xa01: bd24, 0xa7d: 748d}}
  - name: turns 7 to 13
    given: {sp: 0x547, a0: 0x80d, a1: 0x472, a2: 0x723, a3: 0x860, a4: 0x89a, a5: 0x5c5, a6: 0x3a5407176192a7f2, a7: 0xca5b4757fb9e8d88, ra: 0x167f894f82ac1a4d, s0: 0xf8f696871dea0656, s1: 0xe28f2042ca136c55, s2: 0xe64c59604ab2bc72, s3: 0xc6d60a85b290ddc8, s5: 0xc44228c00edad511, s6: 0x59cf06f5245f39d2, s7: 0x331e21f72ff9301a, s8: 0xdbeee72630ea902e, x0: 0x76887286448d197d, x1: 0xc00c3d6349b21213, x2: 0x5cc9caa0c74b5828, memory: {0x47e: d53f, 0x543: 7f53, 0x5c3: 8b51, 0x71d: bf81, 0x81c: 5779, 0x855: a517, 0x896: c9cb}}
    run: |
      hl.sbip a6, s5, [sp, -4]
      hl.sbip a7, s6, [a0, 15]
      hl.sbip ra, s7, [a1, 12]
      hl.sbip s0, s8, [a2, -6]
      hl.sbip s1, x0, [a3, -11]
      hl.sbip s2, x1, [a4, -4]
      hl.sbip s3, x2, [a5, -2]
    expect: {memory: {0x47e: 4d1a, 0x543: f211, 0x5c3: c828, 0x71d: 562e, 0x81c: 88d2, 0x855: 557d, 0x896: 7213}}
  - name: turns 14 to 20
    given: {sp: 0xa73f4dd79c16c690, a0: 0x53780e19916212f9, a1: 0xf30827cdb1c92d50, a2: 0x816c5b78ad8e45e2, a3: 0xb7828844c0e5282f, a4: 0x99829d1f0fa1c890, a6: 0xa7f, a7: 0x83e, ra: 0x831, s0: 0x54d, s1: 0x723, s2: 0x79d, s3: 0x613, s4: 0xb0b0127a7eed9f74, s5: 0x844fc4b6dd429684, s6: 0x609759d44d72947b, s7: 0xbeb1251c8ee1d093, s8: 0x105c4a177a102289, x0: 0x5e190569189b0eae, x1: 0xb0385a3daf5bda2d, x3: 0x1e1bfc2df3509ed1, memory: {0x546: 619f, 0x616: 7595, 0x71a: 1d21, 0x7a0: 6db5, 0x836: 21cd, 0x840: 357b, 0xa8e: 23c3}}
    run: |
      hl.sbip s4, x3, [a6, 15]
      hl.sbip s5, sp, [a7, -8]
      hl.sbip s6, a0, [ra, 15]
      hl.sbip s7, a1, [s0, -7]
      hl.sbip s8, a2, [s1, -9]
      hl.sbip x0, a3, [s2, 3]
      hl.sbip x1, a4, [s3, 3]
    expect: {memory: {0x546: 9350, 0x616: 2d90, 0x71a: 89e2, 0x7a0: ae2f, 0x836: 8490, 0x840: 7bf9, 0xa8e: 74d1}}
  - name: turns 21 to 24
    given: {sp: 0x3816a8115fa1b816, a5: 0x4c5d406803d01f79, a6: 0x759a910009d459e5, a7: 0x4258710fa5faa455, s4: 0x83f, s5: 0x511, s6: 0xaa5, x2: 0xd0d3000f1006c174, x3: 0xb450e775c4540659, t: [0x78f08006cb4f7b01, 0xc8c8471e88edaa4b, 0x792], memory: {0x515: 49a5, 0x784: 891d, 0x841: 23d3, 0xaa1: cbe9}}
    run: hl.sbip x2, a5, [s4, 2]; hl.sbip x3, a6, [s5, 4]; hl.sbip sp, a7, [s6, -4]; hl.sbip t#1, t#2, [t#3, -14]
    expect: {memory: {0x515: 59e5, 0x784: 014b, 0x841: 7479, 0xaa1: 1655}}
  - name: turns 25
    given: {t: [24, 0x8fd9208c40d7335c, 0x101a46921cb3e0ba, 0x933], memory: {0x93b: 8db1}}
    run: hl.sbip t#2, t#3, [t#4, 8]
    expect: {memory: {0x93b: 5cba}}
  - name: turns 26
    given: {t: [24, 25, 0x2e3cbdc66e784685, 0x18511f7b1c70dc87], u: [0xa2e], memory: {0xa35: 33df}}
    run: hl.sbip t#3, t#4, [u#1, 7]
    expect: {memory: {0xa35: 8587}}
  - name: turns 27
    given: {t: [24, 25, 26, 0xe32875e8e3b10946], u: [0x5b054739ce9c44e0, 0x569], memory: {0x55c: d5d3}}
    run: hl.sbip t#4, u#1, [u#2, -13]
    expect: {memory: {0x55c: 46e0}}
  - name: turns 28
    given: {u: [0x30c79799cb699a13, 0x7b67cdbbe0d4c613, 0x668], memory: {0x66c: 2f2b}}
    run: hl.sbip u#1, u#2, [u#3, 4]
    expect: {memory: {0x66c: 1313}}
  - name: turns 29
    given: {u: [28, 0x3c3cdb584718c387, 0x9541083772b30aad, 0x875], memory: {0x87f: 67db}}
    run: hl.sbip u#2, u#3, [u#4, 10]
    expect: {memory: {0x87f: 87ad}}
  - name: turns 30
    given: {t: [0x99d], u: [28, 29, 0xec4849cef8a07bb3, 0x6504d248c5be8eb1], memory: {0x99b: adf9}}
    run: hl.sbip u#3, u#4, [t#1, -2]
    expect: {memory: {0x99b: b3b1}}
  - name: turns 31
    given: {t: [0x29d254be13949d3f, 0xa16], u: [28, 29, 30, 0x15d9198fb25dc071], memory: {0xa11: 8b05}}
    run: hl.sbip u#4, t#1, [t#2, -5]
    expect: {memory: {0xa11: 713f}}
