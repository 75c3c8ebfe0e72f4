id: PTO-AVS-AGU-HL-LWUIP-U-ALIAS-001
summary: "HL.LWUIP.U: routing, aliasing, nowhere, every code"
instruction: HL.LWUIP.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x703], u: [28, 29, 30, 31], memory: {0x704: 45364593c5c1811b}}
    run: hl.lwuip.u [t#4, 1], ->u, t
    expect: {t: [0x1b81c1c5, 24, 25, 26], u: [0x93453645, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xa1d], memory: {0xa28: a15e11bdf3abe784}}
    run: hl.lwuip.u [u#4, 11], ->t, u
    expect: {t: [0xbd115ea1, 24, 25, 26], u: [0x84e7abf3, 28, 29, 30]}
  - name: U to U
    given: {u: [0x5ed], memory: {0x5f8: 13ee56abd1248c83}}
    run: hl.lwuip.u [u#1, 11], ->u, u
    expect: {u: [0x838c24d1, 0xab56ee13, 0x5ed]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {x3: 0x581, memory: {0x58c: 5dcdb2e24d1182e7}}
    run: hl.lwuip.u [x3, 11], ->x3, a0
    expect: {a0: 0xe782114d, x3: 0xe2b2cd5d}
  - name: RegDst1 is SrcL
    given: {x3: 0x80b, memory: {0x80c: 9bfd7e39c15ab766}}
    run: hl.lwuip.u [x3, 1], ->a0, x3
    expect: {a0: 0x397efd9b, x3: 0x66b75ac1}
  - name: both results to one register
    given: {a0: 0x69b, x3: -91, memory: {0x6a0: 1ffc6409ffc55b46}}
    run: hl.lwuip.u [a0, 5], ->x3, x3
    expect: {x3: 0x465bc5ff}
  - name: both results to one queue
    given: {a0: 0x978, memory: {0x974: d7e805c2e7ad6406}}
    run: hl.lwuip.u [a0, -4], ->t, t
    expect: {t: [0x664ade7, 0xc205e8d7]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0x8: f945976efb369799}}
    run: hl.lwuip.u [zero, 8], ->a0, a1
    expect: {a0: 0x6e9745f9, a1: 0x999736fb}
  - name: RegDst0 is zero
    given: {a0: 0x4e7, a1: -91, memory: {0x4dc: d3eb13592775ae24}}
    run: hl.lwuip.u [a0, -11], ->zero, a1
    expect: {a1: 0x24ae7527}
  - name: RegDst1 is zero
    given: {a0: 0x96b, a1: -91, memory: {0x970: 2d02ccb1eb508140}}
    run: hl.lwuip.u [a0, 5], ->a1, zero
    expect: {a1: 0xb1cc022d}
  - name: discard codes
    given: {a0: 0xa88, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa80: dd96436991bd2cdb}}
    run: |
      hl.lwuip.u [a0, -8], ->discard27, discard29
      hl.lwuip.u [a0, -8], ->discard28, discard27
      hl.lwuip.u [a0, -8], ->discard26, discard28
      hl.lwuip.u [a0, -8], ->discard24, discard26
      hl.lwuip.u [a0, -8], ->discard25, discard24
      hl.lwuip.u [a0, -8], ->discard29, discard25
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x9c4, a0: 0x834, a1: 0x52f, a2: 0xa01, a3: 0xffffffffffff07f9, a4: 0x106c8, a5: 0x94a, memory: {0x530: 512fc04c45352f11, 0x6c8: e76061d2df3eccc0, 0x7f8: 43183b9f2b97a08c, 0x834: 5f94ecca97738087, 0x958: 1b6346c4d9e7816c, 0x9b8: 496980e2850ca5a6, 0xa00: 373c568eed1159f2}}
    run: |
      hl.lwuip.u [sp, -12], ->a7, s6
      hl.lwuip.u [a0, 0], ->ra, s7
      hl.lwuip.u [a1, 1], ->s0, s8
      hl.lwuip.u [a2, -1], ->s1, x0
      hl.lwuip.u [a3, 0xffff], ->s2, x1
      hl.lwuip.u [a4, -0x10000], ->s3, x2
      hl.lwuip.u [a5, 14], ->s4, x3
    expect: {a7: 0xe2806949, ra: 0xcaec945f, s0: 0x4cc02f51, s1: 0x8e563c37, s2: 0x9f3b1843, s3: 0xd26160e7, s4: 0xc446631b, s6: 0xa6a50c85, s7: 0x87807397, s8: 0x112f3545, x0: 0xf25911ed, x1: 0x8ca0972b, x2: 0xc0cc3edf, x3: 0x6c81e7d9}
  - name: turns 7 to 13
    given: {a6: 0xa71, a7: 0x53e, ra: 0x43a, s0: 0xa50, s1: 0x90e, s2: 0xa21, s3: 0x8d3, memory: {0x448: ed4f179597e78d6c, 0x548: b35410b501d9bc38, 0x8d8: 5d7ac580c37c674f, 0x910: 57b2dba025e0c2e6, 0xa14: f9a383789393c195, 0xa54: adfb99a90973fbfa, 0xa64: 157a5bb51f708ff3}}
    run: |
      hl.lwuip.u [a6, -13], ->s5, sp
      hl.lwuip.u [a7, 10], ->s6, a0
      hl.lwuip.u [ra, 14], ->s7, a1
      hl.lwuip.u [s0, 4], ->s8, a2
      hl.lwuip.u [s1, 2], ->x0, a3
      hl.lwuip.u [s2, -13], ->x1, a4
      hl.lwuip.u [s3, 5], ->x2, a5
    expect: {sp: 0xf38f701f, a0: 0x38bcd901, a1: 0x6c8de797, a2: 0xfafb7309, a3: 0xe6c2e025, a4: 0x95c19393, a5: 0x4f677cc3, s5: 0xb55b7a15, s6: 0xb51054b3, s7: 0x95174fed, s8: 0xa999fbad, x0: 0xa0dbb257, x1: 0x7883a3f9, x2: 0x80c57a5d}
  - name: turns 14 to 20
    given: {s4: 0xa7c, s5: 0x989, s6: 0x9df, s7: 0x85b, s8: 0x4aa, x0: 0x49f, x1: 0xaac, memory: {0x490: 474920eb41a8c0b0, 0x4a8: a999fca9a9dcb582, 0x850: 85d6869a07118772, 0x984: 23ff39ab6b118f72, 0x9d8: 6dc9fafcc109e211, 0xa84: 118b7180351769d8, 0xaa0: 250e42bce597461a}}
    run: |
      hl.lwuip.u [s4, 8], ->x3, a6
      hl.lwuip.u [s5, -5], ->sp, a7
      hl.lwuip.u [s6, -7], ->a0, ra
      hl.lwuip.u [s7, -11], ->a1, s0
      hl.lwuip.u [s8, -2], ->a2, s1
      hl.lwuip.u [x0, -15], ->a3, s2
      hl.lwuip.u [x1, -12], ->a4, s3
    expect: {sp: 0xab39ff23, a0: 0xfcfac96d, a1: 0x9a86d685, a2: 0xa9fc99a9, a3: 0xeb204947, a4: 0xbc420e25, a6: 0xd8691735, a7: 0x728f116b, ra: 0x11e209c1, s0: 0x72871107, s1: 0x82b5dca9, s2: 0xb0c0a841, s3: 0x1a4697e5, x3: 0x80718b11}
  - name: turns 21 to 27
    given: {sp: 0x615, x2: 0x6f7, x3: 0x8b1, t: [0x687, 0x883, 0x6a7, 0x737], memory: {0x614: cb23499c75bcc6c4, 0x68c: c9ad3f9f8533043d, 0x6b0: 39a11212fd81ee4f, 0x6f4: 79db38539f90231e, 0x728: 8fa7db6ee37b98b4, 0x878: e950d8acfdf39bfa, 0x8c0: b1e4f3a1e93b2378}}
    run: |
      hl.lwuip.u [x2, -3], ->a5, s4
      hl.lwuip.u [x3, 15], ->a6, s5
      hl.lwuip.u [sp, -1], ->a7, s6
      hl.lwuip.u [t#1, 5], ->ra, s7
      hl.lwuip.u [t#2, -11], ->s0, s8
      hl.lwuip.u [t#3, 9], ->s1, x0
      hl.lwuip.u [t#4, -15], ->s2, x1
    expect: {a5: 0x5338db79, a6: 0xa1f3e4b1, a7: 0x9c4923cb, ra: 0x9f3fadc9, s0: 0xacd850e9, s1: 0x1212a139, s2: 0x6edba78f, s4: 0x1e23909f, s5: 0x78233be9, s6: 0xc4c6bc75, s7: 0x3d043385, s8: 0xfa9bf3fd, x0: 0x4fee81fd, x1: 0xb4987be3}
  - name: turns 28 to 31
    given: {u: [0x9d7, 0x5ce, 0xa57, 0x8fb], memory: {0x5d0: b742419aafe09bea, 0x900: 578858ecdb4a21f7, 0x9c8: 55b04b673d90a040, 0xa64: bd7f897ceb46a39e}}
    run: hl.lwuip.u [u#1, -15], ->s3, x2; hl.lwuip.u [u#2, 2], ->s4, x3; hl.lwuip.u [u#3, 13], ->s5, sp; hl.lwuip.u [u#4, 5], ->s6, a0
    expect: {sp: 0x9ea346eb, a0: 0xf7214adb, s3: 0x674bb055, s4: 0x9a4142b7, s5: 0x7c897fbd, s6: 0xec588857, x2: 0x40a0903d, x3: 0xea9be0af}
