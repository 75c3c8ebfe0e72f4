id: AVS-SCALAR-MINU-RULES-001
summary: "MINU: bystanders, every code, threefold aliasing"
instruction: MINU
origin: avs fill, with the model's results
run: minu a0, a1, ->a2
expect: {a2: 0x34686840a1bacd0d}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xefb98edbdcfc7260, a1: 0x34686840a1bacd0d, a2: -91}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb527664885767b5c, GLOBAL_PTR: 0x8bd2055ef51908f5}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xc73e977763dfe649, ETEMP_ACR0: 0xa7775bc05b76d9be, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x81eb7100febbdb3e, a0: 0x6c3f601b3c33ec42, a1: 0xb5d1ff7da2b8b6b, a2: 0x61b4bb021b4560e8, a3: 0xf6b62ec1e8ed7b5e, a4: 0x99a9c65c718f59ed, a5: 0xb619ea6acf6eacc8, a7: 0x3e03fa3f0cc693d4, ra: 0x58c8a12da16ab9b9, s0: 0x6ebd3aaba21bdd40, s1: 0xee75850179f4a848, s2: 0xd1e6a0af783965a9, s3: 0x913de707fa8654b6, s4: 0xe85b889d433596f7}
    run: minu sp, a7, ->s6; minu a0, ra, ->s7; minu a1, s0, ->s8; minu a2, s1, ->x0; minu a3, s2, ->x1; minu a4, s3, ->x2; minu a5, s4, ->x3
    expect: {s6: 0x3e03fa3f0cc693d4, s7: 0x58c8a12da16ab9b9, s8: 0xb5d1ff7da2b8b6b, x0: 0x61b4bb021b4560e8, x1: 0xd1e6a0af783965a9, x2: 0x913de707fa8654b6, x3: 0xb619ea6acf6eacc8}
  - name: turns 7 to 13
    given: {a6: 0x5c088b77a1b40e67, a7: 0xe03436f43fb06a26, ra: 0x53bcc9b5085ada5b, s0: 0x3b51eff6ec0df7e6, s1: 0x7ef988e0bf4c8bb8, s2: 0xfeada1d1178545a, s3: 0x6a0766240d79a793, s5: 0x641d348fec5170f3, s6: 0xf654abbf3547b30, s7: 0x3d0fbcde0a38a9fc, s8: 0x90085ae24c1f8948, x0: 0xf1ed3347ac8d910f, x1: 0xdf0c6c2d8b7ca472, x2: 0x8abb57db5afccb}
    run: minu a6, s5, ->sp; minu a7, s6, ->a0; minu ra, s7, ->a1; minu s0, s8, ->a2; minu s1, x0, ->a3; minu s2, x1, ->a4; minu s3, x2, ->a5
    expect: {sp: 0x5c088b77a1b40e67, a0: 0xf654abbf3547b30, a1: 0x3d0fbcde0a38a9fc, a2: 0x3b51eff6ec0df7e6, a3: 0x7ef988e0bf4c8bb8, a4: 0xfeada1d1178545a, a5: 0x8abb57db5afccb}
  - name: turns 14 to 20
    given: {sp: 0x7397fc94661eb84f, a0: 0x54a807e51c475203, a1: 0x58412ade81b68bed, a2: 0x21444995243df69c, a3: 0xb7200c41f01d8384, a4: 0x781703a9a19ee740, s4: 0xae159cb9b2cb179d, s5: 0x266e04c52299775b, s6: 0x4a888c9d5357d2dc, s7: 0x9c086042fbf63f07, s8: 0xdbc7c0b089297b04, x0: 0xf93c16e2d072d3b4, x1: 0x3ab956c068e0f2d7, x3: 0x27b10377daff0e3b}
    run: minu s4, x3, ->a6; minu s5, sp, ->a7; minu s6, a0, ->ra; minu s7, a1, ->s0; minu s8, a2, ->s1; minu x0, a3, ->s2; minu x1, a4, ->s3
    expect: {a6: 0x27b10377daff0e3b, a7: 0x266e04c52299775b, ra: 0x4a888c9d5357d2dc, s0: 0x58412ade81b68bed, s1: 0x21444995243df69c, s2: 0xb7200c41f01d8384, s3: 0x3ab956c068e0f2d7}
  - name: turns 21 to 24
    given: {sp: 0x4d6d42a686ce3b8b, a5: 0x9f5e6865763689a1, a6: 0xb52a4e503e8a192a, a7: 0x330fb0f191a9b29c, x2: 0x987a1cc1c428796f, x3: 0x721cf6bf963f75bd, t: [0xb9ff30d3d5aaac82, 0xd69023f5d031f4da]}
    run: minu x2, a5, ->s4; minu x3, a6, ->s5; minu sp, a7, ->s6; minu t#1, t#2, ->s7
    expect: {s4: 0x987a1cc1c428796f, s5: 0x721cf6bf963f75bd, s6: 0x330fb0f191a9b29c, s7: 0xb9ff30d3d5aaac82}
  - name: turns 25
    given: {t: [24, 0x978c5317c5daecb0, 0xb3a8f1c6827645bb]}
    run: minu t#2, t#3, ->s8
    expect: {s8: 0x978c5317c5daecb0}
  - name: turns 26
    given: {t: [24, 25, 0xf44d36e775456680, 0x3bbba8fbc56e950e]}
    run: minu t#3, t#4, ->x0
    expect: {x0: 0x3bbba8fbc56e950e}
  - name: turns 27
    given: {t: [24, 25, 26, 0xcc19693fddb115f0], u: [0xe2ccea1246cc9346]}
    run: minu t#4, u#1, ->x1
    expect: {x1: 0xcc19693fddb115f0}
  - name: turns 28
    given: {u: [0x293ecbfba2efdbdd, 0xe5f2f522a8bd1878]}
    run: minu u#1, u#2, ->x2
    expect: {x2: 0x293ecbfba2efdbdd}
  - name: turns 29
    given: {u: [28, 0x48dde296caee5381, 0x5c4adec5dbfe8f6d]}
    run: minu u#2, u#3, ->x3
    expect: {x3: 0x48dde296caee5381}
  - name: turns 30
    given: {u: [28, 29, 0x4bfee72aeb603c44, 0x18cba3b814ff5e7d]}
    run: minu u#3, u#4, ->sp
    expect: {sp: 0x18cba3b814ff5e7d}
  - name: turns 31
    given: {t: [0xfa14ece6b6230423], u: [28, 29, 30, 0xeed0f0ee8e9e81cb]}
    run: minu u#4, t#1, ->a0
    expect: {a0: 0xeed0f0ee8e9e81cb}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x30ae35adfa74a185}
    run: minu x3, x3, ->x3
    expect: {}
