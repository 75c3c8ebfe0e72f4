id: AVS-SCALAR-HL-LD-PR-0590-001
summary: HL.LD.PR in 0.59.0
instruction: HL.LD.PR
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x9a6, a1: 14, a2: -91, a3: -91, memory: {0x998: 6d045a09f4b39907}}
    run: 0x06313209282e
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0xfffffff8000007b0, a0: 0xfffffffffffff6c0, a1: 0x180608, a2: 0xfffffffff8000810, a3: 0xfffffffa000005e0, a5: -4, a6: 5, a7: -12, ra: 8, s0: 12, memory: {0x5e0: 95fbda5b29eca588, 0x608: 2f1f6ac11f878121, 0x790: d318a0ec562b84e2, 0x810: 6970dca478fd9266, 0xac0: ede80cb33418bfae}}
    run: |
      hl.ld.pr [sp, a5.uw<<3], ->s2, s8
      hl.ld.pr [a0, a6<<10], ->s3, x0
      hl.ld.pr [a1, a7<<17], ->s4, x1
      hl.ld.pr [a2, ra.sw<<24], ->s5, x2
      hl.ld.pr [a3, s0.uw<<31], ->s6, x3
    expect: {s2: 0xe2842b56eca018d3, s3: 0xaebf1834b30ce8ed, s4: 0x2181871fc16a1f2f, s5: 0x6692fd78a4dc7069, s6: 0x88a5ec295bdafb95, s8: 0x790, x0: 0xac0, x1: 0x608, x2: 0x810, x3: 0x5e0}
  - name: turns 5 to 9
    given: {a4: 0x5b0, a5: 0xe9d0, a6: 0xffffffffff100638, a7: 0xf800000058000698, ra: 0x678, s1: 3, s2: -7, s3: 15, s4: -11, s5: -2, memory: {0x638: 872d72b38cd9da66, 0x670: 97650b7f7bbd04e6, 0x698: a5b43395117a336c, 0x9d0: 87a4751b1cc8e4e4}}
    run: |
      hl.ld.pr [a4, s1<<6], ->s7, sp
      hl.ld.pr [a5, s2<<13], ->s8, a0
      hl.ld.pr [a6, s3.sw<<20], ->x0, a1
      hl.ld.pr [a7, s4.uw<<27], ->x1, a2
      hl.ld.pr [ra, s5<<2], ->x2, a3
    expect: {sp: 0x670, a0: 0x9d0, a1: 0x638, a2: 0x698, a3: 0x670, s7: 0xe604bd7b7f0b6597, s8: 0xe4e4c81c1b75a487, x0: 0x66dad98cb3722d87, x1: 0x6c337a119533b4a5, x2: 0xe604bd7b7f0b6597}
  - name: turns 10 to 14
    given: {s0: 0x19c8, s1: 0xc08a8, s2: 0xff800000030008f8, s3: 0x2c0000a50, s4: 0xb98, s6: -10, s7: -12, s8: -6, x0: -11, x1: -11, memory: {0x5c8: fd5d5a20e88361c7, 0x8a8: 5b5e53daa1bccdc2, 0x8f8: 7944f7c16bf0a7a6, 0xa38: 23b4a0ae0c51b3f0, 0xa50: ad5f13c4ff1325c5}}
    run: |
      hl.ld.pr [s0, s6<<9], ->x3, a4
      hl.ld.pr [s1, s7.sw<<16], ->sp, a5
      hl.ld.pr [s2, s8.uw<<23], ->a0, a6
      hl.ld.pr [s3, x0<<30], ->a1, a7
      hl.ld.pr [s4, x1<<5], ->a2, ra
    expect: {sp: 0xc2cdbca1da535e5b, a0: 0xa6a7f06bc1f74479, a1: 0xc52513ffc4135fad, a2: 0xf0b3510caea0b423, a4: 0x5c8, a5: 0x8a8, a6: 0x8f8, a7: 0xa50, ra: 0xa38, x3: 0xc76183e8205a5dfd}
  - name: turns 15 to 19
    given: {sp: 11, a0: 14, a1: 9, s5: 0x4598, s6: 0xffffffffff980620, s7: 0xffffffffd4000a10, s8: 0x5a4, x0: 0xfffffffffffffe88, x2: -4, x3: 13, memory: {0x598: 699bd2fe3fa83ab3, 0x5c0: 7dfe4ca3662e382e, 0x620: f7dc5412f7f8aa06, 0x788: 8fd2be5cbae37a12, 0xa10: b1d57ee53436c13b}}
    run: |
      hl.ld.pr [s5, x2.sw<<12], ->a3, s0
      hl.ld.pr [s6, x3.uw<<19], ->a4, s1
      hl.ld.pr [s7, sp<<26], ->a5, s2
      hl.ld.pr [s8, a0<<1], ->a6, s3
      hl.ld.pr [x0, a1.sw<<8], ->a7, s4
    expect: {a3: 0xb33aa83ffed29b69, a4: 0x6aaf8f71254dcf7, a5: 0x3bc13634e57ed5b1, a6: 0x2e382e66a34cfe7d, a7: 0x127ae3ba5cbed28f, s0: 0x598, s1: 0x620, s2: 0xa10, s3: 0x5c0, s4: 0x788}
  - name: turns 20 to 24
    given: {sp: 0x8f0, a2: -1, a3: -1, a4: 2, a5: 5, x1: 0xffff800000008610, x2: 0x400a28, x3: 0xffffffffc00007b8, t: [0xffffffffffffa260], u: [28, 29, 13], memory: {0x610: a9c2e756a8ad97d9, 0x7b8: ff9750b4779348c7, 0x940: a53a989c99d80e83, 0xa28: fbe04ebb61bf0651, 0xa60: 29f9e2cb3123017f}}
    run: |
      hl.ld.pr [x1, a2.uw<<15], ->ra, s5
      hl.ld.pr [x2, a3<<22], ->s0, s6
      hl.ld.pr [x3, a4<<29], ->s1, s7
      hl.ld.pr [sp, a5.sw<<4], ->s2, s8
      hl.ld.pr [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: 0xd997ada856e7c2a9, s0: 0x5106bf61bb4ee0fb, s1: 0xc7489377b45097ff, s2: 0x830ed8999c983aa5, s3: 0x7f012331cbe2f929, s5: 0x610, s6: 0xa28, s7: 0x7b8, s8: 0x940, x0: 0xa60}
  - name: turns 25 to 26
    given: {t: [-5, 0x240648, 0xa000800], u: [28, 29, 30, -9], memory: {0x648: 49106ea7ba018ade, 0x800: c18dd35695b04d87}}
    run: hl.ld.pr [t#2, u#4<<18], ->s4, x1; hl.ld.pr [t#3, t#1<<25], ->s5, x2
    expect: {s4: 0xde8a01baa76e1049, s5: 0x874db09556d38dc1, x1: 0x648, x2: 0x800}
  - name: turns 27 to 28
    given: {t: [24, -1, -1, 0x939], u: [0xffffff80000005b0], memory: {0x530: 7d5692dcc69269ce, 0x938: 89c92c2e07966713}}
    run: hl.ld.pr [t#4, t#2.sw], ->s6, x3; hl.ld.pr [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 0x530, s6: 0x136796072e2cc989, s7: 0xce6992c6dc92567d, x3: 0x938}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, 9], u: [-12, 0xfffffffffffdc8d0, 0x1800590], memory: {0x590: 73cf608f12ac234b, 0x8d0: 536e0cc163c53242}}
    run: hl.ld.pr [u#2, t#4<<14], ->s8, a0; hl.ld.pr [u#3, u#1<<21], ->x0, a1
    expect: {a0: 0x8d0, a1: 0x590, s8: 0x4232c563c10c6e53, x0: 0x4b23ac128f60cf73}
  - name: turns 31
    given: {u: [28, -14, 30, 0xe0000998], memory: {0x998: cb2bb0a01a10acfa}}
    run: hl.ld.pr [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 0x998, x1: 0xfaac101aa0b02bcb}
