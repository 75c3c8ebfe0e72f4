id: AVS-SCALAR-HL-CCATW-RULES-001
summary: "HL.CCATW: bystanders, every code, threefold aliasing"
instruction: HL.CCATW
origin: avs fill, with the model's results
run: hl.ccatw a0, a1, 12, ->a2, a3
expect: {a2: 0x11b70b24, a3: 0xfde4d}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xa98b2025fde4d11b, a1: 0x128e56a070b24f67, a2: -91, a3: -91}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2ce67a4bbe5f2941, GLOBAL_PTR: 0xe87bfd4e6b05bf84}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x914c0ac88807f2f5, ETEMP_ACR0: 0x51097c492013f8d8, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0xb019ad16791289fe, a0: 0x14089d7f5754847b, a1: 0xb18abc632b14e89b, a2: 0x89474ac97c7fa208, a3: 0x8397e847b4ac00e5, a5: 0x4607799fea51ea32, a6: 0x145133cd0925b779, a7: 0x96d4b1b1458b3faf, ra: 0x65045efaaffaf66b, s0: 0x8636ff74b9aea631}
    run: hl.ccatw sp, a5, 16, ->s2, s8; hl.ccatw a0, a6, 0, ->s3, x0; hl.ccatw a1, a7, 1, ->s4, x1; hl.ccatw a2, ra, 127, ->s5, x2; hl.ccatw a3, s0, 63, ->s6, x3
    expect: {s2: 0xffffffff89feea51, s3: 0x925b779, s4: 0xffffffffa2c59fd7, s6: 1, s8: 0x7912, x0: 0x5754847b, x1: 0x158a744d}
  - name: turns 5 to 9
    given: {a4: 0xf02844a8b6c2dfd8, a5: 0x2e3064fb89661128, a6: 0x7f1117664f30f24f, a7: 0xdcfd2691f339a716, ra: 0x54a7ec85247c3e46, s1: 0xc02d63c4fda54a62, s2: 0x235c69709c6075b0, s3: 0xb3ee5b9ac0154ab8, s4: 0xd71166285bde7647, s5: 0xfc379b026fae4504}
    run: hl.ccatw a4, s1, 64, ->s7, sp; hl.ccatw a5, s2, 2, ->s8, a0; hl.ccatw a6, s3, 21, ->x0, a1; hl.ccatw a7, s4, 21, ->x1, a2; hl.ccatw ra, s5, 7, ->x2, a3
    expect: {a0: 0x2259844a, a1: 0x279, a2: 0x799, a3: 0x48f87c, s8: 0x27181d6c, x0: 0xffffffff87927e00, x1: 0xffffffffcd38b2de, x2: 0xffffffff8cdf5c8a}
  - name: turns 10 to 14
    given: {s0: 0x542cd091363f0558, s1: 0xf310f3560d5c0a17, s2: 0xc54b08442bb2728c, s3: 0x4a393901441f81ca, s4: 0x5c66356eb2d9c502, s6: 0x6b19c1191184b471, s7: 0xe9f2f65f11f097ef, s8: 0x9ce82a9c30e34372, x0: 0x9610e084d3ba2c3d, x1: 0xa40b43d47c53afba}
    run: hl.ccatw s0, s6, 2, ->x3, a4; hl.ccatw s1, s7, 10, ->sp, a5; hl.ccatw s2, s8, 21, ->a0, a6; hl.ccatw s3, x0, 10, ->a1, a7; hl.ccatw s4, x1, 13, ->a2, ra
    expect: {sp: 0xffffffff85c47c25, a0: 0xffffffff93946187, a1: 0x72b4ee8b, a2: 0x2813e29d, a4: 0xd8fc156, a5: 0x35702, a6: 0x15d, a7: 0x1107e0, ra: 0x596ce, x3: 0x4612d1c}
  - name: turns 15 to 19
    given: {sp: 0xfa6bb84783ce46b7, a0: 0x98600156e123024a, a1: 0x3c363e703a186ed4, s5: 0x80662e85a2633157, s6: 0xf96997635256e7c8, s7: 0x6a7d4aea8f66d897, s8: 0xd935a02b7456b1d, x0: 0x75dd092afbe9c293, x2: 0x667dac7222cf3972, x3: 0x69095bf7b1271a57}
    run: hl.ccatw s5, x2, 10, ->a3, s0; hl.ccatw s6, x3, 9, ->a4, s1; hl.ccatw s7, sp, 23, ->a5, s2; hl.ccatw s8, a0, 3, ->a6, s3; hl.ccatw x0, a1, 20, ->a7, s4
    expect: {a3: 0x55c8b3ce, a4: 0xffffffffe458938d, a5: 0xffffffffcdb12f07, a6: 0xffffffffbc246049, a7: 0xffffffff9c2933a1, s0: 0x2898cc, s1: 0x292b73, s2: 0x11e, s3: 0x16e8ad63, s4: 0xfbe}
  - name: turns 20 to 24
    given: {sp: 0xafeb84e1fc716f9c, a2: 0xe213cd7b5d1940bf, a3: 0x197471f1479f2210, a4: 0x5674b39733a3e0ce, a5: 0x3092a5cb55cfd6d9, x1: 0x549018c0bd8ead6, x2: 0x49e4c1619d3a99ce, x3: 0x128474ef0c7ef053, t: [0xb207e128de1a8cb5], u: [28, 29, 0x8bd83153b4d03d47]}
    run: hl.ccatw x1, a2, 1, ->ra, s5; hl.ccatw x2, a3, 1, ->s0, s6; hl.ccatw x3, a4, 7, ->s1, s7; hl.ccatw sp, a5, 22, ->s2, s8; hl.ccatw t#1, u#3, 7, ->s3, x0
    expect: {ra: 0x2e8ca05f, s0: 0x23cf9108, s1: 0xffffffffa66747c1, s2: 0xffffffffc5be7157, s3: 0x6b69a07a, s5: 0x5ec756b, s6: 0x4e9d4ce7, s7: 0x18fde0, s8: 0x3f1, x0: 0x1bc3519}
  - name: turns 25 to 26
    given: {t: [0x2b0e22fa1dd26b7, 0x791836bd24dd92e2, 0x5f4aed3caaf4c101], u: [28, 29, 30, 0x11e79dbea259b6ff]}
    run: hl.ccatw t#2, u#4, 23, ->s4, x1; hl.ccatw t#3, t#1, 9, ->s5, x2
    expect: {s4: 0xffffffffbb25c544, s5: 0xffffffff80d0ee93, x1: 73, x2: 0x557a60}
  - name: turns 27 to 28
    given: {t: [24, 0x2c938d56d5fd0ef5, 0x453933d64f2b806, 0x593fb05c8311dc6f], u: [0x2e596207052f3d02]}
    run: hl.ccatw t#4, t#2, 18, ->s6, x3; hl.ccatw u#1, t#3, 2, ->s7, sp
    expect: {sp: 0x14bcf40, s6: 0x771bf57f, s7: 0xffffffff993cae01, x3: 0x20c4}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, 0x1ca1a281daf6dd83], u: [0x970832458db30a91, 0x7333659a5b8da52, 0x1821f69e324f30b5]}
    run: hl.ccatw u#2, t#4, 1, ->s8, a0; hl.ccatw u#3, u#1, 7, ->x0, a1
    expect: {a0: 0x52dc6d29, a1: 0x649e61, s8: 0x6d7b6ec1, x0: 0x6b1b6615}
  - name: turns 31
    given: {u: [28, 0x15d741b69123fb49, 30, 0xaa611928da4c522f]}
    run: hl.ccatw u#4, u#2, 14, ->x1, a2
    expect: {a2: 0x36931, x1: 0x48be448f}
- rule: Sources that are one register are read before a result is written to it
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL and SrcR
    given: {x3: 0xff121cf400f695f5}
    run: hl.ccatw x3, x3, 13, ->x3, a0
    expect: {a0: 0x7b4, x3: 0xffffffffafa807b4}
  - name: RegDst1 is SrcL and SrcR
    given: {x3: 0xe34522aca9a5130c}
    run: hl.ccatw x3, x3, 14, ->a0, x3
    expect: {a0: 0x4c32a694, x3: 0x2a694}
