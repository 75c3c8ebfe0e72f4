id: AVS-SCALAR-HL-LWP-0590-001
summary: HL.LWP in 0.59.0
instruction: HL.LWP
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x4f5, a1: -3, a2: -91, a3: -91, memory: {0x4f8: 1dd80769f946d00f}}
    run: 0x06312209281e
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0xfffffff800000518, a0: 0x42d8, a1: 0xc0644, a2: 0xfffffffff6000788, a3: 0x80000004000009ac, a5: -1, a6: -15, a7: -6, ra: 10, s0: -8, memory: {0x510: c149770e53e2772c, 0x644: 712004df6b9ff7d5, 0x6d8: 03446c68f75c9c32, 0x788: 1f9ab01a01ad84dd, 0x9ac: a16a0beedf941110}}
    run: |
      hl.lwp [sp, a5.uw<<3], ->s2, s8
      hl.lwp [a0, a6<<10], ->s3, x0
      hl.lwp [a1, a7<<17], ->s4, x1
      hl.lwp [a2, ra.sw<<24], ->s5, x2
      hl.lwp [a3, s0.uw<<31], ->s6, x3
    expect: {s2: 0xe7749c1, s3: 0x686c4403, s4: 0xffffffffdf042071, s5: 0x1ab09a1f, s6: 0xffffffffee0b6aa1, s8: 0x2c77e253, x0: 0x329c5cf7, x1: 0xffffffffd5f79f6b, x2: 0xffffffffdd84ad01, x3: 0x101194df}
  - name: turns 5 to 9
    given: {a4: 0x348, a5: 0x4698, a6: 0x400884, a7: 0xffffffffc00008a8, ra: 0x9c0, s1: 13, s2: -2, s3: -4, s4: 8, s5: 11, memory: {0x688: 5dab15ac47b6b694, 0x698: b905b56c916cd753, 0x884: b78ed4829733f727, 0x8a8: f514a86a87bc9ec3, 0x9ec: c9334896290d8754}}
    run: hl.lwp [a4, s1<<6], ->s7, sp; hl.lwp [a5, s2<<13], ->s8, a0; hl.lwp [a6, s3.sw<<20], ->x0, a1; hl.lwp [a7, s4.uw<<27], ->x1, a2; hl.lwp [ra, s5<<2], ->x2, a3
    expect: {sp: 0xffffffff94b6b647, a0: 0x53d76c91, a1: 0x27f73397, a2: 0xffffffffc39ebc87, a3: 0x54870d29, s7: 0xffffffffac15ab5d, s8: 0x6cb505b9, x0: 0xffffffff82d48eb7, x1: 0x6aa814f5, x2: 0xffffffff964833c9}
  - name: turns 10 to 14
    given: {s0: 0x12a0, s1: 0xfffffffffff40a8c, s2: 0xfffffffffa8005d0, s3: 0x1400007e0, s4: 0x5e4, s6: -7, s7: 12, s8: 11, x0: -5, x1: -8, memory: {0x4a0: f3730fa7d563aa79, 0x4e4: 9344fd51517332e4, 0x5d0: 3d70d8b881558576, 0x7e0: d935c63743c4ddfb, 0xa8c: 69320b9ff38bc08c}}
    run: hl.lwp [s0, s6<<9], ->x3, a4; hl.lwp [s1, s7.sw<<16], ->sp, a5; hl.lwp [s2, s8.uw<<23], ->a0, a6; hl.lwp [s3, x0<<30], ->a1, a7; hl.lwp [s4, x1<<5], ->a2, ra
    expect: {sp: 0xffffffff9f0b3269, a0: 0xffffffffb8d8703d, a1: 0x37c635d9, a2: 0x51fd4493, a4: 0x79aa63d5, a5: 0xffffffff8cc08bf3, a6: 0x76855581, a7: 0xfffffffffbddc443, ra: 0xffffffffe4327351, x3: 0xffffffffa70f73f3}
  - name: turns 15 to 19
    given: {sp: -5, a0: 5, a1: -3, s5: 0xd954, s6: 0xfff80000000809f8, s7: 0x14000818, s8: 0x97a, x0: 0xb80, x2: -13, x3: -1, memory: {0x818: b9c64711abd56c7f, 0x880: eb9b8929bd51b63e, 0x954: 89c7191429454c6f, 0x984: 0f2c07953dc263ad, 0x9f8: d9a2fa9d9fda0e52}}
    run: hl.lwp [s5, x2.sw<<12], ->a3, s0; hl.lwp [s6, x3.uw<<19], ->a4, s1; hl.lwp [s7, sp<<26], ->a5, s2; hl.lwp [s8, a0<<1], ->a6, s3; hl.lwp [x0, a1.sw<<8], ->a7, s4
    expect: {a3: 0x1419c789, a4: 0xffffffff9dfaa2d9, a5: 0x1147c6b9, a6: 0xffffffff95072c0f, a7: 0x29899beb, s0: 0x6f4c4529, s1: 0x520eda9f, s2: 0x7f6cd5ab, s3: 0xffffffffad63c23d, s4: 0x3eb651bd}
  - name: turns 20 to 24
    given: {sp: 0x838, a2: 8, a3: 11, a4: -5, a5: 5, x1: 0xfffffffffffc0470, x2: 0xfffffffffd4004d8, x3: 0xa0000914, t: [0xfffff80000007eac], u: [28, 29, -15], memory: {0x470: b1d8f6e83140ee88, 0x4d8: c57980b4b74532d3, 0x6ac: 8b3d0315cfa0cb9f, 0x888: 2b8c7bcdf93d4724, 0x914: bff2b20895e648a9}}
    run: |
      hl.lwp [x1, a2.uw<<15], ->ra, s5
      hl.lwp [x2, a3<<22], ->s0, s6
      hl.lwp [x3, a4<<29], ->s1, s7
      hl.lwp [sp, a5.sw<<4], ->s2, s8
      hl.lwp [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: 0xffffffffe8f6d8b1, s0: 0xffffffffb48079c5, s1: 0x8b2f2bf, s2: 0xffffffffcd7b8c2b, s3: 0x15033d8b, s5: 0xffffffff88ee4031, s6: 0xffffffffd33245b7, s7: 0xffffffffa948e695, s8: 0x24473df9, x0: 0xffffffff9fcba0cf}
  - name: turns 25 to 26
    given: {t: [-12, 0x140adc, 0x180009e0], u: [28, 29, 30, -5], memory: {0x9e0: e7ed0ba1bdd34c13, 0xadc: 810f75674bf1fb84}}
    run: hl.lwp [t#2, u#4<<18], ->s4, x1; hl.lwp [t#3, t#1<<25], ->s5, x2
    expect: {s4: 0x67750f81, s5: 0xffffffffa10bede7, x1: 0xffffffff84fbf14b, x2: 0x134cd3bd}
  - name: turns 27 to 28
    given: {t: [24, -12, 14, 0x904], u: [0xfffffffffffffe60], memory: {0x560: 5ffb160e39607f8f, 0x8f8: df2c5257bbcc01e5}}
    run: hl.lwp [t#4, t#2.sw], ->s6, x3; hl.lwp [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 0xffffffff8f7f6039, s6: 0x57522cdf, s7: 0xe16fb5f, x3: 0xffffffffe501ccbb}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, 9], u: [-4, 0xfffffffffffdc810, 0x800890], memory: {0x810: 8365a6310d9f8a27, 0x890: 6fba65f9d11834c0}}
    run: hl.lwp [u#2, t#4<<14], ->s8, a0; hl.lwp [u#3, u#1<<21], ->x0, a1
    expect: {a0: 0x278a9f0d, a1: 0xffffffffc03418d1, s8: 0x31a66583, x0: 0xfffffffff965ba6f}
  - name: turns 31
    given: {u: [28, -1, 30, 0x100008fc], memory: {0x8fc: 99de278721c0bdcd}}
    run: hl.lwp [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 0xffffffffcdbdc021, x1: 0xffffffff8727de99}
