id: AVS-SCALAR-HL-LH-PO-0590-001
summary: HL.LH.PO in 0.59.0
instruction: HL.LH.PO
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x47c, a1: -11, a2: -91, a3: -91, memory: {0x47c: bb30}}
    run: 0x06311209283e
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0xa1e, a0: 0x77c, a1: 0x554, a2: 0x932, a3: 0x5f2, a5: -9, a6: 8, a7: -13, ra: 12, s0: 15, memory: {0x554: 135c, 0x5f2: 7572, 0x77c: 8f18, 0x932: 9b5b, 0xa1e: 3b58}}
    run: |
      hl.lh.po [sp, a5.uw<<3], ->s2, s8
      hl.lh.po [a0, a6<<10], ->s3, x0
      hl.lh.po [a1, a7<<17], ->s4, x1
      hl.lh.po [a2, ra.sw<<24], ->s5, x2
      hl.lh.po [a3, s0.uw<<31], ->s6, x3
    expect: {s2: 0x583b, s3: 0x188f, s4: 0x5c13, s5: 0x5b9b, s6: 0x7275, s8: 0x8000009d6, x0: 0x277c, x1: 0xffffffffffe60554, x2: 0xc000932, x3: 0x7800005f2}
  - name: turns 5 to 9
    given: {a4: 0x500, a5: 0x9e8, a6: 0x54e, a7: 0x82c, ra: 0xa8a, s1: 6, s2: 8, s3: -6, s4: 5, s5: 8, memory: {0x500: f78b, 0x54e: 1f78, 0x82c: 3953, 0x9e8: 7b5d, 0xa8a: 69a5}}
    run: |
      hl.lh.po [a4, s1<<6], ->s7, sp
      hl.lh.po [a5, s2<<13], ->s8, a0
      hl.lh.po [a6, s3.sw<<20], ->x0, a1
      hl.lh.po [a7, s4.uw<<27], ->x1, a2
      hl.lh.po [ra, s5<<2], ->x2, a3
    expect: {sp: 0x680, a0: 0x109e8, a1: 0xffffffffffa0054e, a2: 0x2800082c, a3: 0xaaa, s7: 0xffffffffffff8bf7, s8: 0x5d7b, x0: 0x781f, x1: 0x5339, x2: 0xffffffffffffa569}
  - name: turns 10 to 14
    given: {s0: 0x8a8, s1: 0x8a4, s2: 0x8c0, s3: 0x6ba, s4: 0xaae, s6: 9, s7: 12, s8: 5, x0: -9, x1: -4, memory: {0x6ba: d577, 0x8a4: d99c000043de, 0x8c0: 7def, 0xaae: 73d3}}
    run: |
      hl.lh.po [s0, s6<<9], ->x3, a4
      hl.lh.po [s1, s7.sw<<16], ->sp, a5
      hl.lh.po [s2, s8.uw<<23], ->a0, a6
      hl.lh.po [s3, x0<<30], ->a1, a7
      hl.lh.po [s4, x1<<5], ->a2, ra
    expect: {sp: 0xffffffffffff9cd9, a0: 0xffffffffffffef7d, a1: 0x77d5, a2: 0xffffffffffffd373, a4: 0x1aa8, a5: 0xc08a4, a6: 0x28008c0, a7: 0xfffffffdc00006ba, ra: 0xa2e, x3: 0xffffffffffffde43}
  - name: turns 15 to 19
    given: {sp: 15, a0: 6, a1: 15, s5: 0x8e2, s6: 0x8a0, s7: 0x4ca, s8: 0x83c, x0: 0x482, x2: -10, x3: -13, memory: {0x482: dba1, 0x4ca: d9c4, 0x83c: 6962, 0x8a0: 130a, 0x8e2: d578}}
    run: |
      hl.lh.po [s5, x2.sw<<12], ->a3, s0
      hl.lh.po [s6, x3.uw<<19], ->a4, s1
      hl.lh.po [s7, sp<<26], ->a5, s2
      hl.lh.po [s8, a0<<1], ->a6, s3
      hl.lh.po [x0, a1.sw<<8], ->a7, s4
    expect: {a3: 0x78d5, a4: 0xa13, a5: 0xffffffffffffc4d9, a6: 0x6269, a7: 0xffffffffffffa1db, s0: 0xffffffffffff68e2, s1: 0x7ffffff9808a0, s2: 0x3c0004ca, s3: 0x848, s4: 0x1382}
  - name: turns 20 to 24
    given: {sp: 0x884, a2: 11, a3: 9, a4: -2, a5: 13, x1: 0x466, x2: 0x91e, x3: 0xad6, t: [0x5f0], u: [28, 29, 8], memory: {0x466: bbfc, 0x5f0: e3b4, 0x884: bb5b, 0x91e: 5fc3, 0xad6: 974b}}
    run: |
      hl.lh.po [x1, a2.uw<<15], ->ra, s5
      hl.lh.po [x2, a3<<22], ->s0, s6
      hl.lh.po [x3, a4<<29], ->s1, s7
      hl.lh.po [sp, a5.sw<<4], ->s2, s8
      hl.lh.po [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: 0xfffffffffffffcbb, s0: 0xffffffffffffc35f, s1: 0x4b97, s2: 0x5bbb, s3: 0xffffffffffffb4e3, s5: 0x58466, s6: 0x240091e, s7: 0xffffffffc0000ad6, s8: 0x954, x0: 0x45f0}
  - name: turns 25 to 26
    given: {t: [3, 0x9d8, 0xa60], u: [28, 29, 30, 10], memory: {0x9d8: a7a9, 0xa60: 3d71}}
    run: hl.lh.po [t#2, u#4<<18], ->s4, x1; hl.lh.po [t#3, t#1<<25], ->s5, x2
    expect: {s4: 0xffffffffffffa9a7, s5: 0x713d, x1: 0x2809d8, x2: 0x6000a60}
  - name: turns 27 to 28
    given: {t: [24, -10, 6, 0xab6], u: [0x6ee], memory: {0x6ee: 6be2, 0xab6: f740}}
    run: hl.lh.po [t#4, t#2.sw], ->s6, x3; hl.lh.po [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 0x9ee, s6: 0x40f7, s7: 0xffffffffffffe26b, x3: 0xaac}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, -8], u: [7, 0xac8, 0xa2a], memory: {0xa2a: af7c, 0xac8: 7501}}
    run: hl.lh.po [u#2, t#4<<14], ->s8, a0; hl.lh.po [u#3, u#1<<21], ->x0, a1
    expect: {a0: 0xfffffffffffe0ac8, a1: 0xe00a2a, s8: 0x175, x0: 0x7caf}
  - name: turns 31
    given: {u: [28, -5, 30, 0x806], memory: {0x806: 6563}}
    run: hl.lh.po [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 0xffffffffb0000806, x1: 0x6365}
