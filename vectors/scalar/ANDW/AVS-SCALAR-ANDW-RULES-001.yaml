id: AVS-SCALAR-ANDW-RULES-001
summary: "ANDW: bystanders, every code, threefold aliasing"
instruction: ANDW
origin: avs fill, with the model's results
run: andw a0, a1.not<<6, ->a2
expect: {a2: 0x40018300}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x1713baf64669db5f, a1: 0x6c44f5767e3de173, a2: -91}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc643c8f772c04e9c, GLOBAL_PTR: 0x477a002cc63622fe}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xd6e5efde77dd8808, ETEMP_ACR0: 0xab17b75765d1af49, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xa2eaefebe262beb9, a0: 0x911985a34e2d9ccf, a1: 0x2915e560356ed627, a2: 0x3ed6ee9d1711b4c4, a3: 0xd5060c5dffbe92a3, a4: 0xc91a8dc285cceb13, a5: 0xd014bfca6964baca, a7: 0x570a6fca5dd06888, ra: 0xba7333132660b41, s0: 0x2a3e4b78bbaabe27, s1: 0x893e96b9117a0ca4, s2: 0x14b8384630a14290, s3: 0xb3ca91e42bf9097c, s4: 0x76148b8c6c33d448}
    run: |
      andw sp, a7.not<<3, ->s6
      andw a0, ra<<10, ->s7
      andw a1, s0.sw<<17, ->s8
      andw a2, s1.uw<<24, ->x0
      andw a3, s2.not<<31, ->x1
      andw a4, s3<<6, ->x2
      andw a5, s4.sw<<13, ->x3
    expect: {s6: 0x60bab8, s7: 0x82d0400, s8: 0x344e0000, x0: 0x4000000, x1: 0xffffffff80000000, x2: 0xffffffff84404b00, x3: 0x68000000}
  - name: turns 7 to 13
    given: {a6: 0x893e0524939d62c5, a7: 0x14f6b84752795bc5, ra: 0x859095823f8c11c1, s0: 0x543ce707c13f0d40, s1: 0xfbdabb9a5913be0b, s2: 0xadf118a6155a4707, s3: 0xdf6b49b878defb56, s5: 0x7a83ac63dd148526, s6: 0x8e772890c6b4934c, s7: 0x22ef90abeac9facd, s8: 0x3a653a09b7987b43, x0: 0x27e0dab8e4b9f060, x1: 0x8d4dcf4124f35beb, x2: 0x687d12cb1b5e17af}
    run: |
      andw a6, s5.uw<<20, ->sp
      andw a7, s6.not<<27, ->a0
      andw ra, s7<<2, ->a1
      andw s0, s8.sw<<9, ->a2
      andw s1, x0.uw<<16, ->a3
      andw s2, x1.not<<23, ->a4
      andw s3, x2<<30, ->a5
    expect: {sp: 0x12000000, a0: 0x10000000, a1: 0x2b040100, a2: 0x360400, a3: 0x50000000, a5: 0x40000000}
  - name: turns 14 to 20
    given: {sp: 0x35c15bc9644085a, a0: 0x49fa8c973b31bf05, a1: 0xe2f7dbb58409c7cb, a2: 0x6cb2b80287bf6429, a3: 0x6e052c617f00e420, a4: 0xbb5f3628aa9ea833, s4: 0xaa1c3449bfe99d68, s5: 0x6882d52091de3f77, s6: 0x43e084733f45c4b0, s7: 0x31f740551d0eda39, s8: 0xd736bf80218fc729, x0: 0x33e816b335cae5f2, x1: 0xe9e795f1792b8e13, x3: 0x3e0f3dca633d464}
    run: |
      andw s4, x3.sw<<5, ->a6
      andw s5, sp.uw<<12, ->a7
      andw s6, a0.not<<19, ->ra
      andw s7, a1<<26, ->s0
      andw s8, a2.sw<<1, ->s1
      andw x0, a3.uw<<8, ->s2
      andw x1, a4.not<<15, ->s3
    expect: {a6: 0xffffffff86688c00, a7: 0x842000, ra: 0x7400000, s0: 0xc000000, s1: 0x10ec000, s2: 0xc02000, s3: 0x29220000}
  - name: turns 21 to 24
    given: {sp: 0xf2a61158cd0e5b32, a5: 0xc7a68b9ff5a627f4, a6: 0xe71ae2b47aa99eef, a7: 0x41c3a9925ec8943, x2: 0x89e172d3986f82f0, x3: 0x46644b5e6dc4e074, t: [0x6889b56a19d10a06, 0x50cea0c73b079f41]}
    run: andw x2, a5<<22, ->s4; andw x3, a6.sw<<29, ->s5; andw sp, a7.uw<<4, ->s6; andw t#1, t#2.not<<11, ->s7
    expect: {s4: 0xffffffff98000000, s5: 0x60000000, s6: 0x4c081030, s7: 0x1010000}
  - name: turns 25
    given: {t: [24, 0xd10040e1fe133b1f, 0x9908d77f86960478]}
    run: andw t#2, t#3<<18, ->s8
    expect: {s8: 0x10000000}
  - name: turns 26
    given: {t: [24, 25, 0xf1b0a13040dfce89, 0xa98a3a4fa9f0a54a]}
    run: andw t#3, t#4.sw<<25, ->x0
    expect: {}
  - name: turns 27
    given: {t: [24, 25, 26, 0x189ca8bde453804c], u: [0x641d265801122c84]}
    run: andw t#4, u#1.uw, ->x1
    expect: {x1: 0x120004}
  - name: turns 28
    given: {u: [0xdf22cbf4e5d43162, 0xdc6a5c1f8e9d81b6]}
    run: andw u#1, u#2.not<<7, ->x2
    expect: {x2: 0xffffffffa1142000}
  - name: turns 29
    given: {u: [28, 0x7f0715f32b9babaf, 0x1a76a9c1c891205a]}
    run: andw u#2, u#3<<14, ->x3
    expect: {x3: 0x8128000}
  - name: turns 30
    given: {u: [28, 29, 0x23d640032e50280b, 0x1d7b4efec0837aaf]}
    run: andw u#3, u#4.sw<<21, ->sp
    expect: {sp: 0x4400000}
  - name: turns 31
    given: {t: [0xbac496735613e7b7], u: [28, 29, 30, 0xe998b1c1f63ec2a7]}
    run: andw u#4, t#1.uw<<28, ->a0
    expect: {a0: 0x70000000}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x2d50e4d38f330814}
    run: andw x3, x3.uw<<13, ->x3
    expect: {x3: 0x1020000}
