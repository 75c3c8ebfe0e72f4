id: AVS-SCALAR-HL-PRF-A-0590-001
summary: HL.PRF.A in 0.59.0
instruction: HL.PRF.A
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x29ef0f582cccb886, a1: 0x959baf8f0e810683, a2: -91}
    run: 0xf6317209081e
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xfa9fc6750e99df44, a0: 0x4b83737e1a3c41e2, a1: 0x922fc71db6247c64, a2: 0x96dba01f07bae734, a3: 0xa009cad97224f327, a4: 0x96d723495090cbae, a5: 0xa4a910cfa3a678a7, a7: 0x4e0827d71aa0cb3f, ra: 0x97a55b543cd1f844, s0: 0xee928cc9f5726302, s1: 0x5f60125a231e7701, s2: 0xe80575622cc21128, s3: 0xd2494248ed8d38cb, s4: 0x610681daf9204824}
    run: |
      hl.prf.a.l1 [sp, a7<<4], ->s6
      hl.prf.a.l2 [a0, ra.uw<<13], ->s7
      hl.prf.a.l3 [a1, s0.sw<<22], ->s8
      hl.prf.a.l2 [a2, s1<<31], ->x0
      hl.prf.a.l1 [a3, s2<<8], ->x1
      hl.prf.a.l1 [a4, s3.uw<<17], ->x2
      hl.prf.a.l3 [a5, s4.sw<<26], ->x3
    expect: {s6: 0xdb2243e6b8a69334, s7: 0x4b837b185944c1e2, s8: 0x922d23b676a47c64, x0: 0xa86adb9f87bae734, x1: 0xa57f2d0634361b27, x2: 0x96d8fe63c226cbae, x3: 0xa48d91f033a678a7}
  - name: turns 7 to 13
    given: {a6: 0xc9fdf6b5217a4210, a7: 0x747d44f071fcc527, ra: 0x8f4b967287c3c368, s0: 0xd8a72b55e9d4d18e, s1: 0x1cae8e0b10ab397f, s2: 0x213783cfe98f445e, s3: 0xa7ceb537f14d59ce, s5: 0x8cefe8f93ce45df7, s6: 0x4b99e31b4f1bf2b0, s7: 0xc8deb125e3e6d78b, s8: 0xe24e8e4cb7ce827a, x0: 0x8da74636879952ef, x1: 0x7ed26d8affb8d09, x2: 0x8212b296961522b4}
    run: |
      hl.prf.a.l3 [a6, s5<<3], ->sp
      hl.prf.a.l2 [a7, s6.sw<<12], ->a0
      hl.prf.a.l1 [ra, s7.uw<<21], ->a1
      hl.prf.a.l3 [s0, s8.sw<<30], ->a2
      hl.prf.a.l3 [s1, x0<<7], ->a3
      hl.prf.a.l2 [s2, x1.uw<<16], ->a4
      hl.prf.a.l1 [s3, x2.uw<<25], ->a5
    expect: {sp: 0x317d3e7f089d31c8, a0: 0x747d49e23127c527, a1: 0x8f68134d7923c368, a2: 0xc69acbf469d4d18e, a3: 0xf051a94edd54b0ff, a4: 0x213833cb7698445e, a5: 0xa8fadf7d594d59ce}
  - name: turns 14 to 20
    given: {sp: 0x5a2a734d49b85840, a0: 0xd16f83af009f2c26, a1: 0x514ad7f5bd152f37, a2: 0xeee636d51fe3ab87, a3: 0xd56a3b894b0e2707, a4: 0xc548b7dc809921a, s4: 0x455be0a1771d1a20, s5: 0xff6a7950fc3ab3f0, s6: 0xc22d1909c968cd60, s7: 0xb289644a7fcb18f4, s8: 0x9f0bc2fac622b818, x0: 0x3ea06efbf587abd, x1: 0x278c81137047b8af, x3: 0xa1459fa58e58c711}
    run: |
      hl.prf.a.l3 [s4, x3.sw<<2], ->a6
      hl.prf.a.l3 [s5, sp<<11], ->a7
      hl.prf.a.l2 [s6, a0<<20], ->ra
      hl.prf.a.l3 [s7, a1.uw<<29], ->s0
      hl.prf.a.l3 [s8, a2.sw<<6], ->s1
      hl.prf.a.l2 [x0, a3<<15], ->s2
      hl.prf.a.l1 [x1, a4.sw<<24], ->s3
    expect: {a6: 0x455be09fb0803664, a7: 0x5304e39ebefcb3f0, ra: 0xfd1d22fc8bc8cd60, s0: 0xca2c0a315fcb18f4, s1: 0x9f0bc302bf0d99d8, s2: 0x21aeac76d2dbfabd, s3: 0x27548aa58a47b8af}
  - name: turns 21 to 24
    given: {sp: 0xe194a66cd3dc25ca, a5: 0xb3b67512130c3a, a6: 0xf7ebb6cdc6f76eef, a7: 0xeed1ee500dd8fba6, x2: 0xcb0c3350f80c08bf, x3: 0xd041f27b1d5df30e, t: [0x15d415ee2949a686, 0x66de823631f86978]}
    run: hl.prf.a.l3 [x2, a5.uw<<1], ->s4; hl.prf.a.l2 [x3, a6.sw<<10], ->s5; hl.prf.a.l3 [sp, a7<<19], ->s6; hl.prf.a.l3 [t#1, t#2.uw<<28], ->s7
    expect: {s4: 0xcb0c33511c322133, s5: 0xd041f196fb19af0e, s6: 0x54151534b10c25ca, s7: 0x18f39c85a949a686}
  - name: turns 25
    given: {t: [24, 0x94d69e13303f9d90, 0x53c5d76fb920e97b]}
    run: hl.prf.a.l3 [t#2, t#3.uw<<5], ->s8
    expect: {s8: 0x94d69e2a545cccf0}
  - name: turns 26
    given: {t: [24, 25, 0xda2ab79b82b7cdd0, 0xefc160a94604c339]}
    run: hl.prf.a.l1 [t#3, t#4.sw<<14], ->x0
    expect: {x0: 0xda2ac91cb3860dd0}
  - name: turns 27
    given: {t: [24, 25, 26, 0xeb13c078e5497cee], u: [0x808c96aca17f7148]}
    run: hl.prf.a.l3 [t#4, u#1<<23], ->x1
    expect: {x1: 0x4164803189497cee}
  - name: turns 28
    given: {u: [0xf37a6468a909a855, 0xea6d33660f62eec7]}
    run: hl.prf.a.l3 [u#1, u#2.sw], ->x2
    expect: {x2: 0xf37a6468b86c971c}
  - name: turns 29
    given: {u: [28, 0x215bd367d0910e9, 0x49c1e927b3a698ca]}
    run: hl.prf.a.l2 [u#2, u#3.uw<<9], ->x3
    expect: {x3: 0x215be9dca3aa4e9}
  - name: turns 30
    given: {u: [28, 29, 0x36803ddcf60378b8, 0x3c05e361f4ba153f]}
    run: hl.prf.a.l2 [u#3, u#4.sw<<18], ->sp
    expect: {sp: 0x368010c54aff78b8}
  - name: turns 31
    given: {t: [0xd8e297dca93a1790], u: [28, 29, 30, 0xe69c8907d1e507b6]}
    run: hl.prf.a.l1 [u#4, t#1<<27], ->a0
    expect: {a0: 0xcbe659c451e507b6}
