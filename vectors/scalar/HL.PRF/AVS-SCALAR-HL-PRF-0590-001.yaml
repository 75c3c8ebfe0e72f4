id: AVS-SCALAR-HL-PRF-0590-001
summary: HL.PRF in 0.59.0
instruction: HL.PRF
origin: avs fill, with the model's results
from: 0.59.0
expect: {}
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0xcf1db377a5aa5854, a1: 0x99bf6f551561cc75}
    run: 0xe6317009000e
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0xaf556583e68d0e06, a0: 0xf6b150a98156945e, a1: 0x3eac6239bed83a7d, a2: 0xfecf26d725916239, a3: 0xd49a12f5932357f0, a4: 0x9b11330beaf3da87, a5: 0xe9f20fa0c6ad8ad2, a6: 0xec729fc46442d5ae, a7: 0x9c68e8ae1ad414b2, ra: 0x7a1e5fc2d9bd1804, s0: 0x9dade6a53d28bfe7, s2: 0xb26adc03be190b60, s3: 0x90982e8b7d319588, s4: 0xf02129e865269dd6, s5: 0x5a1329406872c7eb, s6: 0xb5f65fd18f86044, s7: 0xbb7ebf547e0fc689, s8: 0xe9039139871aafd, x0: 0x4c030351be597ef4, x1: 0x4d9c9e1279d7cf84, x2: 0x7766c0240158da52, x3: 0xf1e10a2497ec62cd}
    run: |
      hl.prf.l1 [sp, s2<<4]
      hl.prf.l2 [a0, s3.uw<<13]
      hl.prf.l3 [a1, s4.sw<<22]
      hl.prf.l1 [a2, s5<<31]
      hl.prf.l1 [a3, s6<<8]
      hl.prf.l2 [a4, s7.uw<<17]
      hl.prf.l2 [a5, s8.sw<<26]
      hl.prf.l2 [a6, x0<<3]
      hl.prf.l3 [a7, x1.sw<<12]
      hl.prf.l2 [ra, x2.uw<<21]
      hl.prf.l1 [s0, x3.sw<<30]
  - name: turns 11 to 21
    given: {sp: 0x2740eae98a487126, a0: 0x7bd70c7c4294d229, a1: 0x2ebd091ef00f1383, a2: 0x5daf2838d2b5bf61, a3: 0x9ea6201c76c3b65c, a4: 0xe0b493a8ea5a43a3, a5: 0x64b6dddc061f66a7, a6: 0xa9bdf2d3ed50f5e5, a7: 0xe785f6bb19d6e480, ra: 0xcebed2297475520a, s0: 0x778f2f9f2bf5f844, s1: 0x900a274db00edbf, s2: 0xf48f8073c6ffe47b, s3: 0x7248eeda9e96389c, s4: 0xe4bd8a2355cc613a, s5: 0x8674ed0bfec598ef, s6: 0xe3d31b5ffde988fd, s7: 0x1351f7942e5d15fb, s8: 0x2a8fe4f438c030c8, x0: 0xbc31937c65575fdc, x1: 0x9eea1e1c7af11e67, x2: 0xbdceb98b3e20b960}
    run: |
      hl.prf.l2 [s1, sp<<7]
      hl.prf.l3 [s2, a0.uw<<16]
      hl.prf.l2 [s3, a1.uw<<25]
      hl.prf.l1 [s4, a2.sw<<2]
      hl.prf.l1 [s5, a3<<11]
      hl.prf.l3 [s6, a4.uw<<20]
      hl.prf.l2 [s7, a5.uw<<29]
      hl.prf.l3 [s8, a6.sw<<6]
      hl.prf.l2 [x0, a7<<15]
      hl.prf.l1 [x1, ra.sw<<24]
      hl.prf.l3 [x2, s0.uw<<1]
  - name: turns 22 to 26
    given: {sp: 0x174f0c5623d93a56, s1: 0x6d13fdf876e1beb5, s2: 0x9811932857a77fe2, x3: 0x521ec7b5cc6522b5, t: [0x6611b2d2ebac9f39, 0x636a4ccd78b998f3, 0xe9b8c2ffee001aa8], u: [28, 0x8e0b4a2ecc5151c0, 0xbdcf242e919d79dd, 0x2e603c07adeb4397]}
    run: hl.prf.l3 [x3, s1.sw<<10]; hl.prf.l1 [sp, s2<<19]; hl.prf.l3 [t#1, u#2.uw<<28]; hl.prf.l3 [t#2, u#3.uw<<5]; hl.prf.l3 [t#3, u#4.sw<<14]
  - name: turns 27 to 29
    given: {t: [0x978283b0e5e692fb, 0xc37ba43259537f79, 0x70361dbc1301d198, 0xb0fc0023f940606a], u: [0x39daf8c76dfdde8, 0x571d0b4a7ea73330]}
    run: hl.prf.l2 [t#4, t#1<<23]; hl.prf.l1 [u#1, t#2.uw]; hl.prf.l3 [u#2, t#3.uw<<9]
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0x78df864ac5d21938], u: [0xa036efb8371002bc, 29, 0x41a6e5cac1cfe0, 0xc8985b638beaf9fb]}
    run: hl.prf.l1 [u#3, t#4.sw<<18]; hl.prf.l1 [u#4, u#1<<27]
