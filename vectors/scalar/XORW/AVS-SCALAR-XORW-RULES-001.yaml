id: AVS-SCALAR-XORW-RULES-001
summary: "XORW: bystanders, every code, threefold aliasing"
instruction: XORW
origin: avs fill, with the model's results
run: xorw a0, a1<<22, ->a2
expect: {a2: 0xffffffffea7300da}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xd3bf943a19f300da, a1: 0x67bfbee7894397ce, a2: -91}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5cabbca4cdb39127, GLOBAL_PTR: 0x6c2dd14b9e90cc85}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xe8ae48e991b6ef2a, ETEMP_ACR0: 0xf1ebb5db721c5858, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xbea962df533983c0, a0: 0x8de482a9cc71e354, a1: 0xec4dbbfcc8e07143, a2: 0x67bd032b518386ea, a3: 0xbc81057e97a3a301, a4: 0x6e27053197c9e823, a5: 0x6e3bd8a4a10eafbd, a7: 0xbcf97d3dab93b57, ra: 0x682edea57405e094, s0: 0x1b431425af98b7e7, s1: 0xcb9a535f44407584, s2: 0x7f2842c2bcc5c2be, s3: 0x775f59a6cfdc90ae, s4: 0xdf3cf1e7a2bd131e}
    run: |
      xorw sp, a7.not<<3, ->s6
      xorw a0, ra<<10, ->s7
      xorw a1, s0.sw<<17, ->s8
      xorw a2, s1.uw<<24, ->x0
      xorw a3, s2.not<<31, ->x1
      xorw a4, s3<<6, ->x2
      xorw a5, s4.sw<<13, ->x3
    expect: {s6: 0x790fa680, s7: 0xffffffffdbf3b354, s8: 0xffffffffa72e7143, x0: 0xffffffffd58386ea, x1: 0x17a3a301, x2: 0x60edc3a3, x3: 0x36d6fbd}
  - name: turns 7 to 13
    given: {a6: 0x11f5680b5c9cc87c, a7: 0x6872850fa0ab4d89, ra: 0xc11690dcd354a32b, s0: 0xb0cbd2ea8185a294, s1: 0x7dcf7a95caea248e, s2: 0xbbf442275b83c16d, s3: 0xf1bef3c4897b1bb8, s5: 0x2ba440c9e15860e4, s6: 0xde20dbcbc1dc2979, s7: 0x99d7c2adda1c5ce8, s8: 0x88db631a046fb361, x0: 0x9510a096b8c6cd15, x1: 0x2350ac1f88b57e27, x2: 0x56b678059980f8b9}
    run: |
      xorw a6, s5.uw<<20, ->sp
      xorw a7, s6.not<<27, ->a0
      xorw ra, s7<<2, ->a1
      xorw s0, s8.sw<<9, ->a2
      xorw s1, x0.uw<<16, ->a3
      xorw s2, x1.not<<23, ->a4
      xorw s3, x2<<30, ->a5
    expect: {sp: 0x52dcc87c, a0: 0xffffffff90ab4d89, a1: 0xffffffffbb25d08b, a2: 0x5ee36094, a3: 0x7ff248e, a4: 0xffffffffb783c16d, a5: 0xffffffffc97b1bb8}
  - name: turns 14 to 20
    given: {sp: 0xd7f9c9b708f0f761, a0: 0x78a643056db5f120, a1: 0xcc81c10bcb4fc173, a2: 0xc10f01038bf8c64d, a3: 0x63aec9749179125c, a4: 0xc067febfdb0803b2, s4: 0x43dbbdac7ef9bc9, s5: 0xd19cd2c6addac11d, s6: 0x8ea31dc54eeb4c67, s7: 0xb71807208057a82e, s8: 0x351796184d1ef585, x0: 0x37662fa683e975b8, x1: 0x9be022c186d422b2, x3: 0x48bbc6ecb20df1f3}
    run: |
      xorw s4, x3.sw<<5, ->a6
      xorw s5, sp.uw<<12, ->a7
      xorw s6, a0.not<<19, ->ra
      xorw s7, a1<<26, ->s0
      xorw s8, a2.sw<<1, ->s1
      xorw x0, a3.uw<<8, ->s2
      xorw x1, a4.not<<15, ->s3
    expect: {a6: 0xffffffff8651a5a9, a7: 0xffffffffa2acd11d, ra: 0x38134c67, s0: 0x4c57a82e, s1: 0x5aef791f, s2: 0xfffffffffafb29b8, s3: 0x78f2a2b2}
  - name: turns 21 to 24
    given: {sp: 0x88c7e2d6e2d6f35e, a5: 0x57f03957f99fa46a, a6: 0xb5b870d03b50874d, a7: 0x8914e34bd85da884, x2: 0x386114322172abc4, x3: 0xe531ae6f75a7c70b, t: [0x4b1557113d08e125, 0x9ccf25dffbd66e3b]}
    run: xorw x2, a5<<22, ->s4; xorw x3, a6.sw<<29, ->s5; xorw sp, a7.uw<<4, ->s6; xorw t#1, t#2.not<<11, ->s7
    expect: {s4: 0x3bf2abc4, s5: 0xffffffffd5a7c70b, s6: 0x670c7b1e, s7: 0x7186c125}
  - name: turns 25
    given: {t: [24, 0xb95d498b0bf36776, 0x98fbe02eb2cf850f]}
    run: xorw t#2, t#3<<18, ->s8
    expect: {s8: 0x1fcf6776}
  - name: turns 26
    given: {t: [24, 25, 0xa3d34f281d83c580, 0x29158c1d873c81f4]}
    run: xorw t#3, t#4.sw<<25, ->x0
    expect: {x0: 0xfffffffff583c580}
  - name: turns 27
    given: {t: [24, 25, 26, 0x86b04a57d55153ad], u: [0xcc6ae30cd70c74c6]}
    run: xorw t#4, u#1.uw, ->x1
    expect: {x1: 0x25d276b}
  - name: turns 28
    given: {u: [0x2be15a7209eb9f1a, 0xbe71f635fb82bbd7]}
    run: xorw u#1, u#2.not<<7, ->x2
    expect: {x2: 0x37498b1a}
  - name: turns 29
    given: {u: [28, 0x55a20c302209e4e3, 0xab7bb6454103eb68]}
    run: xorw u#2, u#3<<14, ->x3
    expect: {x3: 0xffffffffd8d3e4e3}
  - name: turns 30
    given: {u: [28, 29, 0x61fbd3cbc5f60702, 0x4bee366174ca2edb]}
    run: xorw u#3, u#4.sw<<21, ->sp
    expect: {sp: 0x1e960702}
  - name: turns 31
    given: {t: [0x9f452a8878e34b23], u: [28, 29, 30, 0x4b91367ff12a314a]}
    run: xorw u#4, t#1.uw<<28, ->a0
    expect: {a0: 0xffffffffc12a314a}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0xc5ee87e6a77c40de}
    run: xorw x3, x3.not<<30, ->x3
    expect: {x3: 0xffffffffe77c40de}
