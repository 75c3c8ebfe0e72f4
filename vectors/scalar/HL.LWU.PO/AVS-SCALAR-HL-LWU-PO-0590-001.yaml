id: AVS-SCALAR-HL-LWU-PO-0590-001
summary: HL.LWU.PO in 0.59.0
instruction: HL.LWU.PO
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x7e8, a1: -1, a2: -91, a3: -91, memory: {0x7e8: af4311ed}}
    run: 0x06316209283e
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x464, a0: 0x8dc, a1: 0x4b4, a2: 0x5d4, a3: 0x700, a5: 5, a6: 5, a7: -8, ra: 5, s0: 1, memory: {0x464: f3f5d1ca, 0x4b4: 9760a35a, 0x5d4: 21ae1a6e, 0x700: d11d0fb2, 0x8dc: 05603cfe}}
    run: |
      hl.lwu.po [sp, a5.uw<<3], ->s2, s8
      hl.lwu.po [a0, a6<<10], ->s3, x0
      hl.lwu.po [a1, a7<<17], ->s4, x1
      hl.lwu.po [a2, ra.sw<<24], ->s5, x2
      hl.lwu.po [a3, s0.uw<<31], ->s6, x3
    expect: {s2: 0xcad1f5f3, s3: 0xfe3c6005, s4: 0x5aa36097, s5: 0x6e1aae21, s6: 0xb20f1dd1, s8: 0x48c, x0: 0x1cdc, x1: 0xfffffffffff004b4, x2: 0x50005d4, x3: 0x80000700}
  - name: turns 5 to 9
    given: {a4: 0xa54, a5: 0x78c, a6: 0x9a8, a7: 0xa30, ra: 0x5bc, s1: -3, s2: -11, s3: -11, s4: -6, s5: 10, memory: {0x5bc: 9ff61dfb, 0x78c: ebece157, 0x9a8: 71041141, 0xa30: bdb6ef58, 0xa54: 4b1ee4b6}}
    run: |
      hl.lwu.po [a4, s1<<6], ->s7, sp
      hl.lwu.po [a5, s2<<13], ->s8, a0
      hl.lwu.po [a6, s3.sw<<20], ->x0, a1
      hl.lwu.po [a7, s4.uw<<27], ->x1, a2
      hl.lwu.po [ra, s5<<2], ->x2, a3
    expect: {sp: 0x994, a0: 0xfffffffffffea78c, a1: 0xffffffffff5009a8, a2: 0x7ffffffd0000a30, a3: 0x5e4, s7: 0xb6e41e4b, s8: 0x57e1eceb, x0: 0x41110471, x1: 0x58efb6bd, x2: 0xfb1df69f}
  - name: turns 10 to 14
    given: {s0: 0x680, s1: 0x62c, s2: 0x818, s3: 0x444, s4: 0x664, s6: -6, s7: -8, s8: 13, x0: -9, x1: -7, memory: {0x444: c5ff8bf5, 0x62c: 875d362a, 0x664: 2fd63157, 0x680: ddd8b2a7, 0x818: ad0bee99}}
    run: |
      hl.lwu.po [s0, s6<<9], ->x3, a4
      hl.lwu.po [s1, s7.sw<<16], ->sp, a5
      hl.lwu.po [s2, s8.uw<<23], ->a0, a6
      hl.lwu.po [s3, x0<<30], ->a1, a7
      hl.lwu.po [s4, x1<<5], ->a2, ra
    expect: {sp: 0x2a365d87, a0: 0x99ee0bad, a1: 0xf58bffc5, a2: 0x5731d62f, a4: 0xfffffffffffffa80, a5: 0xfffffffffff8062c, a6: 0x6800818, a7: 0xfffffffdc0000444, ra: 0x584, x3: 0xa7b2d8dd}
  - name: turns 15 to 19
    given: {sp: -2, a0: -10, a1: -14, s5: 0x8c0, s6: 0x7d8, s7: 0x7f0, s8: 0x614, x0: 0xa30, x2: 2, x3: -5, memory: {0x614: 45b3fb8b, 0x7d8: 4f43f4bb, 0x7f0: 19a0ef19, 0x8c0: db5aaa65, 0xa30: 77c48184}}
    run: |
      hl.lwu.po [s5, x2.sw<<12], ->a3, s0
      hl.lwu.po [s6, x3.uw<<19], ->a4, s1
      hl.lwu.po [s7, sp<<26], ->a5, s2
      hl.lwu.po [s8, a0<<1], ->a6, s3
      hl.lwu.po [x0, a1.sw<<8], ->a7, s4
    expect: {a3: 0x65aa5adb, a4: 0xbbf4434f, a5: 0x19efa019, a6: 0x8bfbb345, a7: 0x8481c477, s0: 0x28c0, s1: 0x7ffffffd807d8, s2: 0xfffffffff80007f0, s3: 0x600, s4: 0xfffffffffffffc30}
  - name: turns 20 to 24
    given: {sp: 0x4c0, a2: 1, a3: -9, a4: 10, a5: 11, x1: 0x5dc, x2: 0xaac, x3: 0x508, t: [0x6e4], u: [28, 29, -8], memory: {0x4c0: 757e01bf, 0x508: 578016ca, 0x5dc: d3c6366e, 0x6e4: b7d2e19c, 0xaac: 91dbd1f9}}
    run: |
      hl.lwu.po [x1, a2.uw<<15], ->ra, s5
      hl.lwu.po [x2, a3<<22], ->s0, s6
      hl.lwu.po [x3, a4<<29], ->s1, s7
      hl.lwu.po [sp, a5.sw<<4], ->s2, s8
      hl.lwu.po [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: 0x6e36c6d3, s0: 0xf9d1db91, s1: 0xca168057, s2: 0xbf017e75, s3: 0x9ce1d2b7, s5: 0x85dc, s6: 0xfffffffffdc00aac, s7: 0x140000508, s8: 0x570, x0: 0x7ffffffc6e4}
  - name: turns 25 to 26
    given: {t: [12, 0x704, 0x558], u: [28, 29, 30, 8], memory: {0x558: 33213c23, 0x704: e5e139e7}}
    run: hl.lwu.po [t#2, u#4<<18], ->s4, x1; hl.lwu.po [t#3, t#1<<25], ->s5, x2
    expect: {s4: 0xe739e1e5, s5: 0x233c2133, x1: 0x200704, x2: 0x18000558}
  - name: turns 27 to 28
    given: {t: [24, 5, -1, 0x638], u: [0xa8c], memory: {0x638: f9370a39, 0xa8c: 95a91d08}}
    run: hl.lwu.po [t#4, t#2.sw], ->s6, x3; hl.lwu.po [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 0x8000000a0c, s6: 0x390a37f9, s7: 0x81da995, x3: 0x63d}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, 7], u: [11, 0x6f4, 0x6b8], memory: {0x6b8: c703ae08, 0x6f4: 3184afc3}}
    run: hl.lwu.po [u#2, t#4<<14], ->s8, a0; hl.lwu.po [u#3, u#1<<21], ->x0, a1
    expect: {a0: 0x1c6f4, a1: 0x16006b8, s8: 0xc3af8431, x0: 0x8ae03c7}
  - name: turns 31
    given: {u: [28, -14, 30, 0x50c], memory: {0x50c: 8552b626}}
    run: hl.lwu.po [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 0xffffffff2000050c, x1: 0x26b65285}
