id: AVS-SCALAR-DIV-RULES-001
summary: "DIV: bystanders, every code, own queue, routing, aliasing, threefold aliasing, nowhere, missing entries"
instruction: DIV
origin: avs fill, with the model's results
run: div a0, a1, ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xafa2f18f6ff70497, a1: 0x49f6, a2: -91}
  expect: {a2: 0xfffee9d6c18dd4c7}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2c834d3b449290b5, GLOBAL_PTR: 0xd44979f925726f35}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x47f7bb1b77083e41, ETEMP_ACR0: 0xa481a4e8e45c5405, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xeef38b9528defe24, a0: 0x2beb0698accaf4ab, a1: 0xb4de6bdd3205286, a2: 0x3764450a2060fd7e, a3: 0x1727c1bd722c0936, a4: 0x1c32743c2d674c47, a5: 0xb4d895d01fcd32f9, a7: 0x5fce, ra: 0x4f4a, s0: 0x5629, s1: 0x506e, s2: 0x73a9, s3: 0x4940, s4: 0x732f}
    run: div sp, a7, ->s6; div a0, ra, ->s7; div a1, s0, ->s8; div a2, s1, ->x0; div a3, s2, ->x1; div a4, s3, ->x2; div a5, s4, ->x3
    expect: {s6: 0xffffd271ba1eb250, s7: 0x8dcc45d4388a, s8: 0x2196642ef8dd, x0: 0xb04e7111bc07, x1: 0x334062792f21, x2: 0x628ba275b2c6, x3: 0xffff58f7a7b9808c}
  - name: turns 7 to 13
    given: {a6: 0x9338d8ace3fa3c62, a7: 0xa8920028d030e2dc, ra: 0x12d40b8a751b4501, s0: 0x5438fa64ef8d4a95, s1: 0x96fc51e37889c6f0, s2: 0x33058f1f39e248bf, s3: 0x2f1acc340a91c254, s5: 0x78b4, s6: 0x58ab, s7: 0x67e2, s8: 0x6aa6, x0: 0x77ce, x1: 0x72a3, x2: 0x7525}
    run: div a6, s5, ->sp; div a7, s6, ->a0; div ra, s7, ->a1; div s0, s8, ->a2; div s1, x0, ->a3; div s2, x1, ->a4; div s3, x2, ->a5
    expect: {sp: 0xffff194accf91b5c, a0: 0xffff03933c89d1d7, a1: 0x2e661c53248d, a2: 0xca2b313c665d, a3: 0xffff1f9aa6999f07, a4: 0x71f04ed9deae, a5: 0x66f0820fd939}
  - name: turns 14 to 20
    given: {sp: 0x7418, a0: 0x4f92, a1: 0x770b, a2: 0x7b52, a3: 0x6f41, a4: 0x51ae, s4: 0x1098e229a0a6b5ad, s5: 0x528f5ba41b50bb0c, s6: 0xc9c73a791f3ca47a, s7: 0x2d2e0e91f1a0d073, s8: 0xd03e03796b7421ea, x0: 0x584534809a208fe0, x1: 0xe2a531f4cd38ad1d, x3: 0x4a3a}
    run: div s4, x3, ->a6; div s5, sp, ->a7; div s6, a0, ->ra; div s7, a1, ->s0; div s8, a2, ->s1; div x0, a3, ->s2; div x1, a4, ->s3
    expect: {a6: 0x393df9805877, a7: 0xb60de1da55ba, ra: 0xffff518daab4b60a, s0: 0x61289ed0ee09, s1: 0xffff9cdc234d3dd8, s2: 0xcb1d22d5ed1c, s3: 0xffffa3ff2478248b}
  - name: turns 21 to 24
    given: {sp: 0x42d630a2bbcbc36a, a5: 0x6244, a6: 0x6002, a7: 0x5ec7, x2: 0x5ff99cb7f7461bed, x3: 0xccbdfdbdc44b665b, t: [0x6dbf8f59fdd53508, 0x5fa3]}
    run: div x2, a5, ->s4; div x3, a6, ->s5; div sp, a7, ->s6; div t#1, t#2, ->s7
    expect: {s4: 0xfa085a1f6aea, s5: 0xffff7752d2eafbe4, s6: 0xb487c70d9e86, s7: 0x125c6162ac900}
  - name: turns 25
    given: {t: [24, 0xc8686dea56fffea8, 0x42a6]}
    run: div t#2, t#3, ->s8
    expect: {s8: 0xffff2a77d24d7758}
  - name: turns 26
    given: {t: [24, 25, 0x9730ca43c7ca3cf9, 0x7c76]}
    run: div t#3, t#4, ->x0
    expect: {x0: 0xffff286baeb83fb8}
  - name: turns 27
    given: {t: [24, 25, 26, 0x759c9979c935c26c], u: [0x6ab1]}
    run: div t#4, u#1, ->x1
    expect: {x1: 0x11a33e20fa9f9}
  - name: turns 28
    given: {u: [0x43ca8f3531c4d235, 0x60a1]}
    run: div u#1, u#2, ->x2
    expect: {x2: 0xb3999eeb54b6}
  - name: turns 29
    given: {u: [28, 0xba6b87bde4251070, 0x6415]}
    run: div u#2, u#3, ->x3
    expect: {x3: 0xffff4e0573f42bd1}
  - name: turns 30
    given: {u: [28, 29, 0xa31de8aebae03486, 0x7271]}
    run: div u#3, u#4, ->sp
    expect: {sp: 0xffff3039899f6637}
  - name: turns 31
    given: {t: [0x59ee], u: [28, 29, 30, 0xb18afff5a3554d04]}
    run: div u#4, t#1, ->a0
    expect: {a0: 0xffff20a8aa26b083}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x914b5c7e3b793996]}
    run: "(div t#1, t#1, ->t)*2"
    expect: {t: [1, 1, 0x914b5c7e3b793996]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x1393f54d2bc595f3]}
    run: div t#4, t#4, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x45e5d3b9fab3a69]}
    run: "(div u#1, u#1, ->u)*2"
    expect: {u: [1, 1, 0x45e5d3b9fab3a69]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x5d88c506e0dc7dae]}
    run: div u#4, u#4, ->u
    expect: {u: [1, 28, 29, 30]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x27ceb5599266c0c3], u: [28, 29, 30, 0x61bd]}
    run: div t#4, u#4, ->u
    expect: {u: [0x6843e8cfae61, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x5fbc], u: [28, 29, 30, 0x5ef0e1881e9ba96]}
    run: div u#4, t#4, ->t
    expect: {t: [0xfde0d8af230, 24, 25, 26]}
  - name: U to U
    given: {u: [0xe334a00374d731b, 0x603b]}
    run: div u#1, u#2, ->u
    expect: {u: [0x25c6e31a55f4, 0xe334a00374d731b, 0x603b]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x578e, x3: 0x2ddf5dbca8ab3653}
    run: div x3, a0, ->x3
    expect: {x3: 0x86204622977c}
  - name: RegDst is SrcR
    given: {a0: 0x988ad02e6138616, x3: 0x7efa}
    run: div a0, x3, ->x3
    expect: {x3: 0x1338b2124995}
  - name: one register in every source
    given: {a0: -91, x3: 0x528ec3b61863a5bd}
    run: div x3, x3, ->a0
    expect: {a0: 1}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0xa47456d1606ae416}
    run: div x3, x3, ->x3
    expect: {x3: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {a1: 0}
  cases:
  - name: SrcL is zero
    given: {a0: 0x6e19}
    run: div zero, a0, ->a1
  - name: SrcR is zero
    given: {a0: 0x1c56a2d83cef4efa}
    run: div a0, zero, ->a1
  - name: RegDst is zero
    given: {a0: 0xa04ac00213bcc620, a1: 0x4baa}
    run: div a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x8abfa742250ba364, a1: 0x7047, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: div a0, a1, ->discard24; div a0, a1, ->discard28; div a0, a1, ->discard27; div a0, a1, ->discard25; div a0, a1, ->discard29; div a0, a1, ->discard26
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xa189b3242413d39b, a1: 0x66ee, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: div t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: div t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: div t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: div t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: div u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: div u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: div u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: div u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x279fbef65135a154, a1: 0x4927, u: [28, 29, 30, 31]}
    run: div u#1, t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0x279fbef65135a154, a1: 0x4927, t: [24]}
    run: div a0, t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0x279fbef65135a154, a1: 0x4927, t: [24, 25]}
    run: div a0, t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x279fbef65135a154, a1: 0x4927, t: [24, 25, 26]}
    run: div a0, t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0x279fbef65135a154, a1: 0x4927, t: [24, 25, 26, 27]}
    run: div t#1, u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0x279fbef65135a154, a1: 0x4927, u: [28]}
    run: div a0, u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0x279fbef65135a154, a1: 0x4927, u: [28, 29]}
    run: div a0, u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x279fbef65135a154, a1: 0x4927, u: [28, 29, 30]}
    run: div a0, u#4, ->a2
