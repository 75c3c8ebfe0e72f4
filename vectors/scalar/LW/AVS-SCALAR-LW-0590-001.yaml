id: AVS-SCALAR-LW-0590-001
summary: LW in 0.59.0
instruction: LW
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x5c2, a1: 2, a2: -91, memory: {0x5c0: e3f6f746}}
    run: 0x06312209
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xfffffff800000504, a0: 0x2540, a1: 0x1008d0, a2: 0xfffffffff6000830, a3: 0xfffffffd000005f8, a4: 0x740, a5: 0xffffffffffff0550, a7: -6, ra: -7, s0: -8, s1: 10, s2: 6, s3: -11, s4: 8, memory: {0x480: 179ac764, 0x4d4: df364af0, 0x550: 7dc4346d, 0x5f8: 2fe9f013, 0x830: eba333c3, 0x8d0: a1d05a66, 0x940: 3ddbc95c}}
    run: |
      lw [sp, a7.uw<<3], ->s6
      lw [a0, ra<<10], ->s7
      lw [a1, s0<<17], ->s8
      lw [a2, s1.sw<<24], ->x0
      lw [a3, s2.uw<<31], ->x1
      lw [a4, s3<<6], ->x2
      lw [a5, s4<<13], ->x3
    expect: {s6: 0xfffffffff04a36df, s7: 0x5cc9db3d, s8: 0x665ad0a1, x0: 0xffffffffc333a3eb, x1: 0x13f0e92f, x2: 0x64c79a17, x3: 0x6d34c47d}
  - name: turns 7 to 13
    given: {a6: 0xffffffffff900aa4, a7: 0xf800000040000798, ra: 0x928, s0: 0x198c, s1: 0xfffffffffff505ec, s2: 0xfffffffff9000524, s3: 0x40000490, s5: 7, s6: -8, s7: -10, s8: -10, x0: 11, x1: 14, x2: -1, memory: {0x490: b9129f7d, 0x524: 076fc005, 0x58c: afa6391e, 0x5ec: 4f479ca2, 0x798: 45c34501, 0x900: 57a136e9, 0xaa4: c920c6b9}}
    run: |
      lw [a6, s5.sw<<20], ->sp
      lw [a7, s6.uw<<27], ->a0
      lw [ra, s7<<2], ->a1
      lw [s0, s8<<9], ->a2
      lw [s1, x0.sw<<16], ->a3
      lw [s2, x1.uw<<23], ->a4
      lw [s3, x2<<30], ->a5
    expect: {sp: 0xffffffffb9c620c9, a0: 0x145c345, a1: 0xffffffffe936a157, a2: 0x1e39a6af, a3: 0xffffffffa29c474f, a4: 0x5c06f07, a5: 0x7d9f12b9}
  - name: turns 14 to 20
    given: {sp: -4, a0: 11, a1: 7, a2: -13, a3: -5, a4: 7, s4: 0x59c, s5: 0x482c, s6: 0xffffffffffa80824, s7: 0xffffffffe4000ac4, s8: 0x5c6, x0: 0xee0, x1: 0xfffffffffffc87ec, x3: 13, memory: {0x5ac: 31c3ac95, 0x73c: 11fa7e77, 0x7ec: aff48269, 0x824: 3fdcb51900000000 3dc4346e, 0x9e0: 1b6a42c8, 0xac4: 4fa9dcf9}}
    run: |
      lw [s4, x3<<5], ->a6
      lw [s5, sp.sw<<12], ->a7
      lw [s6, a0.uw<<19], ->ra
      lw [s7, a1<<26], ->s0
      lw [s8, a2<<1], ->s1
      lw [x0, a3.sw<<8], ->s2
      lw [x1, a4.uw<<15], ->s3
    expect: {a6: 0x777efa11, a7: 0x6e34c43d, ra: 0x19b5dc3f, s0: 0xfffffffff9dca94f, s1: 0xffffffff95acc331, s2: 0xffffffffc8426a1b, s3: 0x6982f4af}
  - name: turns 21 to 24
    given: {sp: 0x724, a5: 11, a6: 11, a7: 11, x2: 0xfffffffffd400490, x3: 0xfffffffea00004ac, t: [0xfffff80000007f88, -15], memory: {0x490: 9d0de680, 0x4ac: 55a5206b, 0x788: 2b440717, 0x7d4: 7b61cca9}}
    run: lw [x2, a5<<22], ->s4; lw [x3, a6<<29], ->s5; lw [sp, a7.sw<<4], ->s6; lw [t#1, t#2.uw<<11], ->s7
    expect: {s4: 0xffffffff80e60d9d, s5: 0x6b20a555, s6: 0xffffffffa9cc617b, s7: 0x1707442b}
  - name: turns 25
    given: {t: [24, 0x380640, -14], memory: {0x640: 0f043858}}
    run: lw [t#2, t#3<<18], ->s8
    expect: {s8: 0x5838040f}
  - name: turns 26
    given: {t: [24, 25, 0x4000514, -2], memory: {0x514: bd12b294}}
    run: lw [t#3, t#4<<25], ->x0
    expect: {x0: 0xffffffff94b212bd}
  - name: turns 27
    given: {t: [24, 25, 26, 0xa12], u: [2], memory: {0xa14: 79d7edfa}}
    run: lw [t#4, u#1.sw], ->x1
    expect: {x1: 0xfffffffffaedd779}
  - name: turns 28
    given: {u: [0x59c, 4], memory: {0x79c: 690be94e}}
    run: lw [u#1, u#2.uw<<7], ->x2
    expect: {x2: 0x4ee90b69}
  - name: turns 29
    given: {u: [28, 0xffffffffffff4880, 3], memory: {0x880: 17ab4358}}
    run: lw [u#2, u#3<<14], ->x3
    expect: {x3: 0x5843ab17}
  - name: turns 30
    given: {u: [28, 29, 0xfffffffffee00a4c, 9], memory: {0xa4c: 494a39be}}
    run: lw [u#3, u#4<<21], ->sp
    expect: {sp: 0xffffffffbe394a49}
  - name: turns 31
    given: {t: [-2], u: [28, 29, 30, 0x2000063c], memory: {0x63c: e5a7d15c}}
    run: lw [u#4, t#1.sw<<28], ->a0
    expect: {a0: 0x5cd1a7e5}
