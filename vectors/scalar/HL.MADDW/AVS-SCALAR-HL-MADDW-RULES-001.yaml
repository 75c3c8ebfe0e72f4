id: AVS-SCALAR-HL-MADDW-RULES-001
summary: "HL.MADDW: bystanders, every code, own queue, routing, threefold aliasing, nowhere, missing entries"
instruction: HL.MADDW
origin: avs fill, with the model's results
run: hl.maddw a0, a1, a2, ->a3, a4
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xccc6b577f636dfad, a1: 0xf90c4246d4146397, a2: 0xabc155c5de8a9304, a3: -91, a4: -91}
  expect: {a3: 0xeec690f, a4: 0x1adca09}
  cases:
  - name: among other values
    given: {sp: -1, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc6e24a13514c95df, GLOBAL_PTR: 0x9ed3ee14fef924fe}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x25d0b766a4bb91d4, ETEMP_ACR0: 0xc894c3de1d7f5fff, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 3
    given: {sp: 0x82e36bc3e7d6fefa, a0: 0xb265c7fff9c582f6, a1: 0xe23835618a6dd09, a2: 0xbec33eff56ff0b4d, a3: 0xd9db349369e84e03, a4: 0x1debb5feb9617e28, a5: 0x54a46d84ba550611, a6: 0x36b1c029fe64814e, ra: 0x81c3b9c0e078d60a, s0: 0xe39cfcd58445cc3a, s1: 0x2c81485f70f68b68, s2: 0x140d039b049355a9}
    run: hl.maddw sp, a3, ra, ->s4, x0; hl.maddw a0, a4, s0, ->s5, x1; hl.maddw a1, a5, s1, ->s6, x2; hl.maddw a2, a6, s2, ->s7, x3
    expect: {s4: 0xffffffffb63dfef8, s5: 0x26cd56aa, s6: 0xffffffffeb366f01, s7: 0xffffffffdb0e941f, x0: 0xfffffffff601420e, x1: 0x1b7d972, x2: 0xfffffffff94a8f8c, x3: 0xffffffffff74297a}
  - name: turns 4 to 7
    given: {a3: 0x497e2bc3e4abaad8, a4: 0x992d4e97e0dd70cc, a5: 0xe3a53770026a7804, a6: 0x1509f349e68c9211, a7: 0x426ab311cfb41e1d, ra: 0x6c4daa9915fdc6d1, s0: 0xa870b2c32b6547c4, s1: 0xd01a72b2db5e4cf, s3: 0x109f0e0c8384e29d, s4: 0xff26f4c70cdc90de, s5: 0xc1a213dcbfcf8b87, s6: 0x67b98212987b4f05}
    run: hl.maddw a3, a7, s3, ->s8, sp; hl.maddw a4, ra, s4, ->x0, a0; hl.maddw a5, s0, s5, ->x1, a1; hl.maddw a6, s1, s6, ->x2, a2
    expect: {sp: 0x527e9c9, a0: 0xfffffffffd534ceb, a1: 0x68d6d7, a2: 0xfffffffffb74a050, s8: 0x50dc8d15, x0: 0x1c7f6f6a, x1: 0x26308a97, x2: 0x79418ec4}
  - name: turns 8 to 11
    given: {a7: 0xb0d5dc929218ef6, ra: 0x1d5810aba615fe3f, s0: 0x351905ce2be89531, s1: 0x98ed80fbb38c1d71, s2: 0x31522aa5f8cda642, s3: 0x74ae71dfcf4e9a21, s4: 0x111005e3d57aab91, s5: 0xff3d6f56effd2f3f, s7: 0x7c9a15ec720186ad, s8: 0xa03b23d1c4897e6b, x0: 0x8433119024817cbe, x1: 0x73ab4c1aef4e3ddb}
    run: hl.maddw a7, s2, s7, ->x3, a3; hl.maddw ra, s3, s8, ->sp, a4; hl.maddw s0, s4, x0, ->a0, a5; hl.maddw s1, s5, x1, ->a1, a6
    expect: {sp: 0xffffffffd0832a8a, a0: 0x3d3fb87f, a1: 0x6fde3baa, a3: 0xfffffffffed7fe1e, a4: 0x111a2ee6, a5: 0xfffffffff8b4f935, a6: 0x4c81568, x3: 0xffffffff9a59e619}
  - name: turns 12 to 15
    given: {sp: 0x326fe41766b89de3, a0: 0xe448c01245d12b58, s2: 0xaed377279ef3781, s3: 0xad92e5ddec8653ff, s4: 0x20beef366118a11b, s5: 0x8556da37d701d07, s6: 0xb4ed99edbc35fce0, s7: 0xb68a20ec55b45e96, s8: 0x45c1aa4af970d227, x0: 0x67e8291211e5fe22, x2: 0x65bba3996c17952f, x3: 0x277d0e748e36a7ee}
    run: hl.maddw s2, s6, x2, ->a2, a7; hl.maddw s3, s7, x3, ->a3, ra; hl.maddw s4, s8, sp, ->a4, s0; hl.maddw s5, x0, a0, ->a5, s1
    expect: {a2: 0xffffffffd1c0220f, a3: 0x320f8158, a4: 0x24714f00, a5: 0xffffffff99c4f846, a7: 0xffffffffdfb62c3a, ra: 0xfffffffff97ae124, s0: 0xfffffffffd831e14, s1: 0x8c523bd}
  - name: turns 16 to 19
    given: {sp: 0x804496cf1e03bcd4, a1: 0xb1478b6d57db1aa3, a2: 0x5342ccf7998520a9, a3: 0x2b9bef6ff4d1b38a, a4: 0x133707b94becd5dd, s6: 0x6b8a9fac9f1e643d, s7: 0xbc555c0d98538c47, s8: 0x5656ca8068fa942, x0: 0x8c2e1a0672e2e2af, x1: 0x62f870a954b8ee97, x2: 0x79088dc4d65778a8, x3: 0xdbf2d168920d206c}
    run: hl.maddw s6, x1, a1, ->a6, s2; hl.maddw s7, x2, a2, ->a7, s3; hl.maddw s8, x3, a3, ->ra, s4; hl.maddw x0, sp, a4, ->s0, s5
    expect: {a6: 0xffffffff83d0f09e, a7: 0xffffffffc03b7741, ra: 0xffffffffeaef5b62, s0: 0x385612c9, s2: 0xffffffffdfeffc71, s3: 0x10dede83, s4: 0xfffffffffd2e9b65, s5: 0xd7843f7}
  - name: turns 20 to 23
    given: {sp: 0xf9f0c50f2048a0e3, a0: 0x76db61ed265101f0, a1: 0x71954018290cd778, a2: 0xcfc90cc27fcef1c2, a3: 0xfd609024b1c0daab, a5: 0x846f4767ce49e11b, a6: 0x69fa11ad018f6959, a7: 0x253022f6dde3382a, ra: 0x90d1293d5ea1d414, x1: 0xa450c76b188b00ea, x2: 0xc85116628a7ace6b, x3: 0x7d1369af9abd0fda}
    run: hl.maddw x1, a0, a5, ->s1, s6; hl.maddw x2, a1, a6, ->s2, s7; hl.maddw x3, a2, a7, ->s3, s8; hl.maddw sp, a3, ra, ->s4, x0
    expect: {s1: 0x61a5a67b, s2: 0xffffffffde800881, s3: 0x481755e, s4: 0x656699b5, s6: 0x3ac664d, s7: 0xffffffffed27c5e6, s8: 0xffffffffcd71ef5f, x0: 0xfffffffff621e866}
  - name: turns 24 to 25
    given: {t: [0xad06df970987a3e1, 0xe8d3c3fceaf8a3a0, 0x58ebb9628f4a0f0, 0x4525188ceef2b2de], u: [0x872840cc09485215, 0x7af4567bd211f386]}
    run: hl.maddw t#1, u#1, t#3, ->s5, x1; hl.maddw t#2, u#2, t#4, ->s6, x2
    expect: {s5: 0x63db2465, s6: 0xe09389e, x1: 0x5875f7, x2: 0x3c5d91b}
  - name: turns 26 to 27
    given: {t: [24, 25, 0x29a37559e345371e, 0xac0a4c97fac8cacd], u: [0x3f7002bf9aa26d83, 0x3951acb2945c0f6e, 0x99094d4d2b6643d5, 0x2bbef656327b929e]}
    run: hl.maddw t#3, u#3, u#1, ->s7, x3; hl.maddw t#4, u#4, u#2, ->s8, sp
    expect: {sp: 0xfffffffffef8b318, s7: 0xffffffffd09a2379, s8: 0x5a7123f4, x3: 0xfffffffffb212638}
  - name: turns 28 to 29
    given: {t: [0xeb95e6fe0462fc12, 0xab3036a3c48d7378], u: [0xc1c96e5b9c0c2b2a, 0xa6d157704bb8db6c, 0xcf0a0d585fa5701b, 0x2cc26c90ec249a25]}
    run: hl.maddw u#1, t#1, u#3, ->x0, a0; hl.maddw u#2, t#2, u#4, ->x1, a1
    expect: {a0: 0xfffffffffe498aea, a1: 0xffffffffee6a838a, x0: 0xffffffff8111d10f, x1: 0xffffffffffd8f8c5}
  - name: turns 30 to 31
    given: {t: [0x3d462f0bd719dc64, 0x21e1ff6a50622cf7, 0x15d0238c51cc4cf1, 0x80332b0a9e33ceeb], u: [28, 29, 0xa3cb7c11d94ac81a, 0xff32744cf2cf0354]}
    run: hl.maddw u#3, t#3, t#1, ->x2, a2; hl.maddw u#4, t#4, t#2, ->x3, a3
    expect: {a2: 0xfffffffff3a1c545, a3: 0x50a154e, x2: 0x489ff4de, x3: 0x4ad3d313}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x46a4ac9287e84594]}
    run: "(hl.maddw t#1, t#1, t#1, ->t, t)*2"
    expect: {t: [0xc65d97b, 0xfffffffffec6af48, 0x385640f7, 0xffffffffcf116324]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x272e5bc34c2beb93]}
    run: hl.maddw t#4, t#4, t#4, ->t, t
    expect: {t: [0x16aa1b68, 0xffffffff905521fc, 24, 25]}
  - name: all from u#1
    given: {u: [0x4bf3ff0871498f8d]}
    run: "(hl.maddw u#1, u#1, u#1, ->u, u)*2"
    expect: {u: [0x9d14ed0, 0x793c7262, 0x322205de, 0x1a326336]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x51622dc99c54e849]}
    run: hl.maddw u#4, u#4, u#4, ->u, u
    expect: {u: [0x26cdc6af, 0xffffffffd7014d1a, 28, 29]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 0x7b26976936d88701, 26, 0x21a799eba1bd25e8], u: [28, 29, 30, 0xbaaadb70ba185ca9]}
    run: hl.maddw t#4, u#4, t#2, ->u, t
    expect: {t: [0x19bd4f40, 24, 0x7b26976936d88701, 26], u: [0x1415ed29, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x9507cbe4be8915b], u: [28, 0x55b5ef0ef9549483, 30, 0xa7c944a16876ff7]}
    run: hl.maddw u#4, t#4, u#2, ->t, u
    expect: {t: [0xffffffff86bc4850, 24, 25, 26], u: [0x6ae2555, 28, 0x55b5ef0ef9549483, 30]}
  - name: U to U
    given: {u: [0xff2a148970c3ef22, 0x58fe61ba621b861d, 0x48fe972b74045706]}
    run: hl.maddw u#1, u#2, u#3, ->u, u
    expect: {u: [0x2b372149, 0x5f839e0, 0xff2a148970c3ef22, 0x58fe61ba621b861d]}
- rule: Sources that are one register are read before a result is written to it
  given: {a1: -91}
  cases:
  - name: RegDst0 is SrcL and SrcR
    given: {a0: 0xab381eac36120d1f, x3: 0xdd295de169c2f93c}
    run: hl.maddw x3, x3, a0, ->x3, a1
    expect: {a1: 0x2bb184f2, x3: 0x1fa7d32f}
  - name: RegDst1 is SrcL and SrcR
    given: {a0: 0x4329b9d93a97b3f3, x3: 0xd642426757ccace6}
    run: hl.maddw x3, x3, a0, ->a1, x3
    expect: {a1: 0xffffffff91ed9297, x3: 0x1e1cc128}
  - name: RegDst0 is SrcL and SrcD
    given: {a0: 0x7af911c7effe1ec5, x3: 0xc0b47890ab326fd3}
    run: hl.maddw x3, a0, x3, ->x3, a1
    expect: {a1: 0x54d786c, x3: 0x42773732}
  - name: RegDst1 is SrcL and SrcD
    given: {a0: 0x2405731baf4054ee, x3: 0x46fa26a62f27c1b2}
    run: hl.maddw x3, a0, x3, ->a1, x3
    expect: {a1: 0x2c2c3d2e, x3: 0xfffffffff120454c}
  - name: RegDst0 is SrcR and SrcD
    given: {a0: 0x5335dabb57b65f5c, x3: 0x473f0a6adf2f331b}
    run: hl.maddw a0, x3, x3, ->x3, a1
    expect: {a1: 0xfffffffff4c1a9b3, x3: 0x1a4e95cf}
  - name: RegDst1 is SrcR and SrcD
    given: {a0: 0xac75747a79a65b09, x3: 0x6f1936a9ff022b89}
    run: hl.maddw a0, x3, x3, ->a1, x3
    expect: {a1: 0xffffffffb765665a, x3: 0xffffffffff8761a1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0xdf1d77f5ad1e8dc7, a1: 0x7f8e75bcb03f59ba, a3: -91}
    run: hl.maddw zero, a0, a1, ->a2, a3
    expect: {a2: 0xffffffffb03f59ba, a3: -1}
  - name: SrcR is zero
    given: {a0: 0xb710c1b891df5e45, a1: 0xf895cc01db692050, a3: -91}
    run: hl.maddw a0, zero, a1, ->a2, a3
    expect: {a2: 0xffffffffdb692050, a3: -1}
  - name: SrcD is zero
    given: {a0: 0x7759cc02b7fd73ca, a1: 0xa3460ea8ed73d7ba, a3: -91}
    run: hl.maddw a0, a1, zero, ->a2, a3
    expect: {a2: 0xffffffff9022c6c4, a3: 0x5379a94}
  - name: RegDst0 is zero
    given: {a0: 0x6b95e9649e976d5b, a1: 0x40c71d658061cae0, a2: 0xcccaa5158af2843b, a3: -91}
    run: hl.maddw a0, a1, a2, ->zero, a3
    expect: {a3: 0x308f1380}
  - name: RegDst1 is zero
    given: {a0: 0x9a257817270cb982, a1: 0xfc44b42d063220e8, a2: 0x942c89f9c45050d4, a3: -91}
    run: hl.maddw a0, a1, a2, ->a3, zero
    expect: {a3: 0x66caea4}
  - name: discard codes
    given: {a0: 0xcca30a2448a53dfd, a1: 0xc5db5bdb87f37056, a2: 0x8e7ee4c5c8d4b5b8, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.maddw a0, a1, a2, ->discard29, discard27
      hl.maddw a0, a1, a2, ->discard25, discard29
      hl.maddw a0, a1, a2, ->discard28, discard25
      hl.maddw a0, a1, a2, ->discard24, discard28
      hl.maddw a0, a1, a2, ->discard26, discard24
      hl.maddw a0, a1, a2, ->discard27, discard26
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x6b8260de124d3613, a1: 0xeee857b4f83eab52, a2: 0x524fc9bf641718d4, a3: -91, a4: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.maddw t#1, u#2, u#3, ->a3, a4
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.maddw t#2, a1, a2, ->a3, a4
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.maddw t#3, a1, a2, ->a3, a4
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.maddw t#4, a1, a2, ->a3, a4
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.maddw u#1, t#2, t#3, ->a3, a4
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.maddw u#2, a1, a2, ->a3, a4
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.maddw u#3, a1, a2, ->a3, a4
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.maddw u#4, a1, a2, ->a3, a4
  - name: SrcR is t#1
    given: {a0: 0x24cf6c4707efff87, a1: 0x9725ce4787fd0449, a2: 0x1f0349d8277efd31, u: [28, 29, 30, 31]}
    run: hl.maddw u#1, t#1, u#3, ->a3, a4
  - name: SrcR is t#2
    given: {a0: 0x24cf6c4707efff87, a1: 0x9725ce4787fd0449, a2: 0x1f0349d8277efd31, t: [24]}
    run: hl.maddw a0, t#2, a2, ->a3, a4
  - name: SrcR is t#3
    given: {a0: 0x24cf6c4707efff87, a1: 0x9725ce4787fd0449, a2: 0x1f0349d8277efd31, t: [24, 25]}
    run: hl.maddw a0, t#3, a2, ->a3, a4
  - name: SrcR is t#4
    given: {a0: 0x24cf6c4707efff87, a1: 0x9725ce4787fd0449, a2: 0x1f0349d8277efd31, t: [24, 25, 26]}
    run: hl.maddw a0, t#4, a2, ->a3, a4
  - name: SrcR is u#1
    given: {a0: 0x24cf6c4707efff87, a1: 0x9725ce4787fd0449, a2: 0x1f0349d8277efd31, t: [24, 25, 26, 27]}
    run: hl.maddw t#1, u#1, t#3, ->a3, a4
  - name: SrcR is u#2
    given: {a0: 0x24cf6c4707efff87, a1: 0x9725ce4787fd0449, a2: 0x1f0349d8277efd31, u: [28]}
    run: hl.maddw a0, u#2, a2, ->a3, a4
  - name: SrcR is u#3
    given: {a0: 0x24cf6c4707efff87, a1: 0x9725ce4787fd0449, a2: 0x1f0349d8277efd31, u: [28, 29]}
    run: hl.maddw a0, u#3, a2, ->a3, a4
  - name: SrcR is u#4
    given: {a0: 0x24cf6c4707efff87, a1: 0x9725ce4787fd0449, a2: 0x1f0349d8277efd31, u: [28, 29, 30]}
    run: hl.maddw a0, u#4, a2, ->a3, a4
  - name: SrcD is t#1
    given: {a0: 0x1f43cb8a517c663f, a1: 0x52372498b2ea0abb, a2: 0x14a90e29ca783d37, u: [28, 29, 30, 31]}
    run: hl.maddw u#1, u#2, t#1, ->a3, a4
  - name: SrcD is t#2
    given: {a0: 0x1f43cb8a517c663f, a1: 0x52372498b2ea0abb, a2: 0x14a90e29ca783d37, t: [24]}
    run: hl.maddw a0, a1, t#2, ->a3, a4
  - name: SrcD is t#3
    given: {a0: 0x1f43cb8a517c663f, a1: 0x52372498b2ea0abb, a2: 0x14a90e29ca783d37, t: [24, 25]}
    run: hl.maddw a0, a1, t#3, ->a3, a4
  - name: SrcD is t#4
    given: {a0: 0x1f43cb8a517c663f, a1: 0x52372498b2ea0abb, a2: 0x14a90e29ca783d37, t: [24, 25, 26]}
    run: hl.maddw a0, a1, t#4, ->a3, a4
  - name: SrcD is u#1
    given: {a0: 0x1f43cb8a517c663f, a1: 0x52372498b2ea0abb, a2: 0x14a90e29ca783d37, t: [24, 25, 26, 27]}
    run: hl.maddw t#1, t#2, u#1, ->a3, a4
  - name: SrcD is u#2
    given: {a0: 0x1f43cb8a517c663f, a1: 0x52372498b2ea0abb, a2: 0x14a90e29ca783d37, u: [28]}
    run: hl.maddw a0, a1, u#2, ->a3, a4
  - name: SrcD is u#3
    given: {a0: 0x1f43cb8a517c663f, a1: 0x52372498b2ea0abb, a2: 0x14a90e29ca783d37, u: [28, 29]}
    run: hl.maddw a0, a1, u#3, ->a3, a4
  - name: SrcD is u#4
    given: {a0: 0x1f43cb8a517c663f, a1: 0x52372498b2ea0abb, a2: 0x14a90e29ca783d37, u: [28, 29, 30]}
    run: hl.maddw a0, a1, u#4, ->a3, a4
