id: AVS-SCALAR-SUB-RULES-001
summary: "SUB: bystanders, every code, threefold aliasing"
instruction: SUB
origin: avs fill, with the model's results
run: sub a0, a1.sw<<30, ->a2
expect: {a2: 0xe4bbcd47cc7aab27}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xcdd83d05cc7aab27, a1: 0x7a008fdda471bef8, a2: -91}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x74ca288d24b59315, GLOBAL_PTR: 0x249d77ac3aa9efd7}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xd3a92c8fcf840592, ETEMP_ACR0: 0xb59e850fd245cb5b, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x77c627ae3a8b55f7, a0: 0xbd43da8dc16e6d16, a1: 0x18b08897e6d4e85a, a2: 0x8b0fe0ffbf55648, a3: 0x228f2f3f76bcb9a7, a4: 0xc5109c94e1628018, a5: 0x97b84788d996d75, a7: 0x75d06bbe3c2eec9, ra: 0x550159c359577748, s0: 0x731438e7147e1f98, s1: 0x38670de4eb423bbc, s2: 0x1de0c0f0ffed7fc, s3: 0xddc2fd44c46b8b97, s4: 0x6e2efbe1f469d9d3}
    run: |
      sub sp, a7.neg<<3, ->s6
      sub a0, ra<<10, ->s7
      sub a1, s0.sw<<17, ->s8
      sub a2, s1.uw<<24, ->x0
      sub a3, s2.neg<<31, ->x1
      sub a4, s3<<6, ->x2
      sub a5, s4.sw<<13, ->x3
    expect: {s6: 0xb2ae5d8d58a2cc3f, s7: 0xb7dccd2863914d16, s8: 0x18b05f9ba7a4e85a, x0: 0x7c5bbd43ff55648, x1: 0xaa8e9b3d76bcb9a7, x2: 0x54514b63c67f9a58, x3: 0x97b85eb525f0d75}
  - name: turns 7 to 13
    given: {a6: 0xf80fe28fb0143b60, a7: 0x568fec98bbad620a, ra: 0x8fa33cd4c9da3c62, s0: 0x7c69b88d253e46a1, s1: 0xa1ef0b03656274cd, s2: 0xa14adccd8b62ccd4, s3: 0xc20b04bae7067266, s5: 0x8c848a7841f5e2a3, s6: 0x3ba5736cfbf7ccc2, s7: 0x2f6beb4538f6ea1e, s8: 0xea19574fb712ffca, x0: 0xa9dd02b721edd4e7, x1: 0xffd0dc33e9b68dde, x2: 0x8a856917dec9a161}
    run: |
      sub a6, s5.uw<<20, ->sp
      sub a7, s6.neg<<27, ->a0
      sub ra, s7<<2, ->a1
      sub s0, s8.sw<<9, ->a2
      sub s1, x0.uw<<16, ->a3
      sub s2, x1.neg<<23, ->a4
      sub s3, x2<<30, ->a5
    expect: {sp: 0xf80bc33185e43b60, a0: 0xbe6faafecbad620a, a1: 0xd1f38fbfe5fe93ea, a2: 0x7c69b91eff3eb2a1, a3: 0xa1eee915907b74cd, a4: 0xbb3fb8147a62ccd4, a5: 0xca589c62a7067266}
  - name: turns 14 to 20
    given: {sp: 0x3d188478536fb8f3, a0: 0x6170ef1845ee230b, a1: 0xa685d4c3513fce2c, a2: 0x13b0e9145b01ec86, a3: 0x44220ddd2c759178, a4: 0x13afd9439b7f6069, s4: 0x19f784f89cb83e07, s5: 0x176f0b65e6eafea0, s6: 0xe13833c688b8349f, s7: 0x385397bcafd5dd61, s8: 0x4b6586dbb46b2987, x0: 0x5d2287a4c6b2c1fc, x1: 0x65ada78c06c668cd, x3: 0xe9e5c78d38dde9a5}
    run: |
      sub s4, x3.sw<<5, ->a6
      sub s5, sp.uw<<12, ->a7
      sub s6, a0.neg<<19, ->ra
      sub s7, a1<<26, ->s0
      sub s8, a2.sw<<1, ->s1
      sub x0, a3.uw<<8, ->s2
      sub x1, a4.neg<<15, ->s3
    expect: {a6: 0x19f784f180fb0967, a7: 0x176f062eeb5bcea0, ra: 0x59fa6337a110349f, s0: 0x2b0e9883ffd5dd61, s1: 0x4b6586dafe67507b, s2: 0x5d228778512149fc, s3: 0x524f754bb6fae8cd}
  - name: turns 21 to 24
    given: {sp: 0x50c9e9ecd963e101, a5: 0x1876114cb5dd95f3, a6: 0x468219690075eade, a7: 0x8d569bb5702f9eed, x2: 0x54ff11b6018c3493, x3: 0x25bddb7f1b4e9a7d, t: [0xcf7d857c3f37706a, 0x9144a43fd945167b]}
    run: sub x2, a5<<22, ->s4; sub x3, a6.sw<<29, ->s5; sub sp, a7.uw<<4, ->s6; sub t#1, t#2.neg<<11, ->s7
    expect: {s4: 0x1d19a5084cc3493, s5: 0x25af1e235b4e9a7d, s6: 0x50c9e9e5d669f231, s7: 0xf49f844667eb486a}
  - name: turns 25
    given: {t: [24, 0xe4daf13b55fba14e, 0x1fbd9bf43e84dca4]}
    run: sub t#2, t#3<<18, ->s8
    expect: {s8: 0x7509f727e36ba14e}
  - name: turns 26
    given: {t: [24, 25, 0x7103349b8cdec8d6, 0x73da562aaf2010eb]}
    run: sub t#3, t#4.sw<<25, ->x0
    expect: {x0: 0x71a4f479b6dec8d6}
  - name: turns 27
    given: {t: [24, 25, 26, 0xe8b448d6a867f86a], u: [0xc057d65ce9d3e9b3]}
    run: sub t#4, u#1.uw, ->x1
    expect: {x1: 0xe8b448d5be940eb7}
  - name: turns 28
    given: {u: [0xdf60616456a448fa, 0x58bf48502116db1b]}
    run: sub u#1, u#2.neg<<7, ->x2
    expect: {x2: 0x3f048974e211d67a}
  - name: turns 29
    given: {u: [28, 0x4740bb8ba2df97dd, 0xd64596740d588782]}
    run: sub u#2, u#3<<14, ->x3
    expect: {x3: 0xe1a3b83580ff17dd}
  - name: turns 30
    given: {u: [28, 29, 0xa63dde900c64ea68, 0x36263783871ec5c0]}
    run: sub u#3, u#4.sw<<21, ->sp
    expect: {sp: 0xa64cfab75464ea68}
  - name: turns 31
    given: {t: [0x315336f1ed228e7c], u: [28, 29, 30, 0xd99678df701ff313]}
    run: sub u#4, t#1.uw<<28, ->a0
    expect: {a0: 0xcac44ff7b01ff313}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x38030fee127920d}
    run: sub x3, x3<<5, ->x3
    expect: {x3: 0x937a1122bc35506d}
