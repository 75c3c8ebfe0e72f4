id: AVS-SCALAR-MIN-RULES-001
summary: "MIN: bystanders, every code, threefold aliasing"
instruction: MIN
origin: avs fill, with the model's results
run: min a0, a1, ->a2
expect: {a2: 0x6a1c9c0fa48c6508}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x6a1c9c0fa48c6508, a1: 0x7cbdc229e5997d0f, a2: -91}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x277789b819b7ed54, GLOBAL_PTR: 0x5a3eada839d617ab}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x7c64549ad5328a5a, ETEMP_ACR0: 0x84e797788f186df7, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x4e5a9f9579a2e9f4, a0: 0xdbe06d9d093003fa, a1: 0x8c8c37013985d4cc, a2: 0x6a6d5917436170dc, a3: 0x725543d2c5c941cc, a4: 0xca04a93a891a1493, a5: 0xbb3610e17ef0c5f, a7: 0xe17dd0e4c8872791, ra: 0xae8592199cc62d08, s0: 0xe6166f8112b250e7, s1: 0xf5f4737ed5cbc60e, s2: 0xcad984b201f155ee, s3: 0xa0ea148aa42806af, s4: 0x1f267d7793d2e641}
    run: min sp, a7, ->s6; min a0, ra, ->s7; min a1, s0, ->s8; min a2, s1, ->x0; min a3, s2, ->x1; min a4, s3, ->x2; min a5, s4, ->x3
    expect: {s6: 0xe17dd0e4c8872791, s7: 0xae8592199cc62d08, s8: 0x8c8c37013985d4cc, x0: 0xf5f4737ed5cbc60e, x1: 0xcad984b201f155ee, x2: 0xa0ea148aa42806af, x3: 0xbb3610e17ef0c5f}
  - name: turns 7 to 13
    given: {a6: 0xd33a29f63e3fc39d, a7: 0xf5d88f33a2d40c9, ra: 0x13d4386f1ec5814e, s0: 0x95fdb36251639a5e, s1: 0xf1f253699e56a6a1, s2: 0x41982d902eb95184, s3: 0xdc4b5e6ab9f22bd9, s5: 0xebfca318ae2d9b73, s6: 0xe892a7723aec78b8, s7: 0xbebab89780b8440, s8: 0x9d0399afd5c8566e, x0: 0x4ba016d4f0786f09, x1: 0x4090c1a5e55900aa, x2: 0xec2da3ec10cebef}
    run: min a6, s5, ->sp; min a7, s6, ->a0; min ra, s7, ->a1; min s0, s8, ->a2; min s1, x0, ->a3; min s2, x1, ->a4; min s3, x2, ->a5
    expect: {sp: 0xd33a29f63e3fc39d, a0: 0xe892a7723aec78b8, a1: 0xbebab89780b8440, a2: 0x95fdb36251639a5e, a3: 0xf1f253699e56a6a1, a4: 0x4090c1a5e55900aa, a5: 0xdc4b5e6ab9f22bd9}
  - name: turns 14 to 20
    given: {sp: 0xeb269885410ad28f, a0: 0x3e2497a27be72d85, a1: 0xffb33506036b3c1, a2: 0xea344b84d3f3d49, a3: 0x86e9edd86a32c5d0, a4: 0x1c2f6b2d7ec1b7d, s4: 0xe65550c5aef23757, s5: 0x6c7e3d59651d7de3, s6: 0xc6f88214ae76a436, s7: 0xe2f0b024d1848338, s8: 0xa508097cf621171b, x0: 0xd975b260165a2dcb, x1: 0x19ce73dfc76c78df, x3: 0xfed38d0207610134}
    run: min s4, x3, ->a6; min s5, sp, ->a7; min s6, a0, ->ra; min s7, a1, ->s0; min s8, a2, ->s1; min x0, a3, ->s2; min x1, a4, ->s3
    expect: {a6: 0xe65550c5aef23757, a7: 0xeb269885410ad28f, ra: 0xc6f88214ae76a436, s0: 0xe2f0b024d1848338, s1: 0xa508097cf621171b, s2: 0x86e9edd86a32c5d0, s3: 0x1c2f6b2d7ec1b7d}
  - name: turns 21 to 24
    given: {sp: 0x9056a93ee95a34d4, a5: 0xc81d2fc692211297, a6: 0x3c7bd4951d54aa7b, a7: 0x9583a3b80339a475, x2: 0x5cbd798d6c76b6d6, x3: 0x68578c950de63d12, t: [0x9777918487730432, 0xc3f803dd4e226509]}
    run: min x2, a5, ->s4; min x3, a6, ->s5; min sp, a7, ->s6; min t#1, t#2, ->s7
    expect: {s4: 0xc81d2fc692211297, s5: 0x3c7bd4951d54aa7b, s6: 0x9056a93ee95a34d4, s7: 0x9777918487730432}
  - name: turns 25
    given: {t: [24, 0xd456fc3836727f99, 0x505f09ffac3a28b7]}
    run: min t#2, t#3, ->s8
    expect: {s8: 0xd456fc3836727f99}
  - name: turns 26
    given: {t: [24, 25, 0x7cbb92b6c582fadc, 0x62b00199e8e755db]}
    run: min t#3, t#4, ->x0
    expect: {x0: 0x62b00199e8e755db}
  - name: turns 27
    given: {t: [24, 25, 26, 0x3467df8773bfc7a3], u: [0x1e61cccd1ece28b4]}
    run: min t#4, u#1, ->x1
    expect: {x1: 0x1e61cccd1ece28b4}
  - name: turns 28
    given: {u: [0x21050305ac8c86dc, 0xaf606be2d34a488d]}
    run: min u#1, u#2, ->x2
    expect: {x2: 0xaf606be2d34a488d}
  - name: turns 29
    given: {u: [28, 0x93058fd70c9e3d39, 0x607829bce4804739]}
    run: min u#2, u#3, ->x3
    expect: {x3: 0x93058fd70c9e3d39}
  - name: turns 30
    given: {u: [28, 29, 0xaf3ff503a14baa65, 0xd522f5589dabdc7a]}
    run: min u#3, u#4, ->sp
    expect: {sp: 0xaf3ff503a14baa65}
  - name: turns 31
    given: {t: [0xc0d3958b9d3f081], u: [28, 29, 30, 0x5c206e577cf1066a]}
    run: min u#4, t#1, ->a0
    expect: {a0: 0xc0d3958b9d3f081}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x298754a7a65d89c1}
    run: min x3, x3, ->x3
    expect: {}
