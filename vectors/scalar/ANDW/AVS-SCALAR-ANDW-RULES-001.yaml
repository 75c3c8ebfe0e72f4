id: AVS-SCALAR-ANDW-RULES-001
summary: "ANDW: bystanders, every code"
instruction: ANDW
origin: avs fill, with the model's results
run: andw a0, a1.not<<6, ->a2
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x1713baf64669db5f, a1: 0x6c44f5767e3de173, a2: -91}
  expect: {a2: 0x40018300}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc643c8f772c04e9c, GLOBAL_PTR: 0x477a002cc63622fe}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xd6e5efde77dd8808, ETEMP_ACR0: 0xab17b75765d1af49, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 7
    given: {sp: 0x911985a34e2d9ccf, a0: 0x2915e560356ed627, a1: 0x3ed6ee9d1711b4c4, a2: 0xd5060c5dffbe92a3, a3: 0xc91a8dc285cceb13, a4: 0xd014bfca6964baca, a5: 0x893e0524939d62c5, a6: 0x570a6fca5dd06888, a7: 0xba7333132660b41, ra: 0x2a3e4b78bbaabe27, s0: 0x893e96b9117a0ca4, s1: 0x14b8384630a14290, s2: 0xb3ca91e42bf9097c, s3: 0x76148b8c6c33d448, s4: 0x7a83ac63dd148526}
    run: |
      andw zero, a6.not<<3, ->s5
      andw sp, a7<<10, ->s6
      andw a0, ra.sw<<17, ->s7
      andw a1, s0.uw<<24, ->s8
      andw a2, s1.not<<31, ->x0
      andw a3, s2<<6, ->x1
      andw a4, s3.sw<<13, ->x2
      andw a5, s4.uw<<20, ->x3
    expect: {s6: 0x82d0400, s7: 0x344e0000, s8: 0x4000000, x0: 0xffffffff80000000, x1: 0xffffffff84404b00, x2: 0x68000000, x3: 0x12000000}
  - name: turns 8 to 15
    given: {a6: 0x14f6b84752795bc5, a7: 0x859095823f8c11c1, ra: 0x543ce707c13f0d40, s0: 0xfbdabb9a5913be0b, s1: 0xadf118a6155a4707, s2: 0xdf6b49b878defb56, s3: 0xaa1c3449bfe99d68, s4: 0x6882d52091de3f77, s5: 0x8e772890c6b4934c, s6: 0x22ef90abeac9facd, s7: 0x3a653a09b7987b43, s8: 0x27e0dab8e4b9f060, x0: 0x8d4dcf4124f35beb, x1: 0x687d12cb1b5e17af, x2: 0x3e0f3dca633d464, x3: 0x35c15bc9644085a}
    run: |
      andw a6, s5.not<<27, ->zero
      andw a7, s6<<2, ->sp
      andw ra, s7.sw<<9, ->a0
      andw s0, s8.uw<<16, ->a1
      andw s1, x0.not<<23, ->a2
      andw s2, x1<<30, ->a3
      andw s3, x2.sw<<5, ->a4
      andw s4, x3.uw<<12, ->a5
    expect: {sp: 0x2b040100, a0: 0x360400, a1: 0x50000000, a3: 0x40000000, a4: 0xffffffff86688c00, a5: 0x842000}
  - name: turns 16 to 23
    given: {sp: 0xe2f7dbb58409c7cb, a0: 0x6cb2b80287bf6429, a1: 0x6e052c617f00e420, a2: 0xbb5f3628aa9ea833, a3: 0xc7a68b9ff5a627f4, a4: 0xe71ae2b47aa99eef, a5: 0x41c3a9925ec8943, s5: 0x43e084733f45c4b0, s6: 0x31f740551d0eda39, s7: 0xd736bf80218fc729, s8: 0x33e816b335cae5f2, x0: 0xe9e795f1792b8e13, x1: 0x89e172d3986f82f0, x2: 0x46644b5e6dc4e074, x3: 0xf2a61158cd0e5b32}
    run: |
      andw s5, zero.not<<19, ->a6
      andw s6, sp<<26, ->a7
      andw s7, a0.sw<<1, ->ra
      andw s8, a1.uw<<8, ->s0
      andw x0, a2.not<<15, ->s1
      andw x1, a3<<22, ->s2
      andw x2, a4.sw<<29, ->s3
      andw x3, a5.uw<<4, ->s4
    expect: {a6: 0x3f400000, a7: 0xc000000, ra: 0x10ec000, s0: 0xc02000, s1: 0x29220000, s2: 0xffffffff98000000, s3: 0x60000000, s4: 0x4c081030}
  - name: turns 24
    given: {t: [0x6889b56a19d10a06, 0x50cea0c73b079f41]}
    run: andw t#1, t#2.not<<11, ->s5
    expect: {s5: 0x1010000}
  - name: turns 25
    given: {t: [24, 0xd10040e1fe133b1f, 0x9908d77f86960478]}
    run: andw t#2, t#3<<18, ->s6
    expect: {s6: 0x10000000}
  - name: turns 26
    given: {t: [24, 25, 0xf1b0a13040dfce89, 0xa98a3a4fa9f0a54a]}
    run: andw t#3, t#4.sw<<25, ->s7
    expect: {}
  - name: turns 27
    given: {t: [24, 25, 26, 0x189ca8bde453804c], u: [0x641d265801122c84]}
    run: andw t#4, u#1.uw, ->s8
    expect: {s8: 0x120004}
  - name: turns 28
    given: {u: [0xdf22cbf4e5d43162, 0xdc6a5c1f8e9d81b6]}
    run: andw u#1, u#2.not<<7, ->x0
    expect: {x0: 0xffffffffa1142000}
  - name: turns 29
    given: {u: [28, 0x7f0715f32b9babaf, 0x1a76a9c1c891205a]}
    run: andw u#2, u#3<<14, ->x1
    expect: {x1: 0x8128000}
  - name: turns 30
    given: {u: [28, 29, 0x23d640032e50280b, 0x1d7b4efec0837aaf]}
    run: andw u#3, u#4.sw<<21, ->x2
    expect: {x2: 0x4400000}
  - name: turns 31
    given: {t: [0xbac496735613e7b7], u: [28, 29, 30, 0xe998b1c1f63ec2a7]}
    run: andw u#4, t#1.uw<<28, ->x3
    expect: {x3: 0x70000000}
