id: AVS-SCALAR-HL-SDP-RULES-001
summary: "HL.SDP: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SDP
origin: avs fill, with the model's results
run: hl.sdp a0, a1, [a2, a3<<3]
expect: {memory: {0x6f8: c5f279d770cc1693 70865aa0bd0b1f1e}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {a0: 0x53ef39776b641ca9, a1: 0x1a6c14dce2518b32, a2: 0xfff8, a3: 1, memory_size: 131072, memory: {0x10000: 53dd43a06f5f6340 27bb61a38a21a27b}}
    expect: {memory: {0x10000: a91c646b7739ef53 328b51e2dc146c1a}}
  - name: down across 64 KiB
    given: {a0: 0xf32ba4dcc6e42b31, a1: 0x84a3225c4f40eaa5, a2: 0x30000, a3: -1, memory_size: 262144, memory: {0x2fff8: a1b9bfe5221e1680 8f79758834988e26}}
    expect: {memory: {0x2fff8: 312be4c6dca42bf3 a5ea404f5c22a384}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x9316cc70d779f2c5, a1: 0x1e1f0bbda05a8670, a2: 0x6b8, a3: 8, memory: {0x6f8: 95783334026d49bd af77386bc4a1179d}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xebcc5c3a575bb6b, GLOBAL_PTR: 0xfa5ffd2dd045198b}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x807e1fb221922667, ETEMP_ACR0: 0xb393c8798a708cfe, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  expect: {memory: {0x708: c800000000000000 c800000000000000}}
  cases:
  - name: all from t#1
    given: {t: [0xc8], memory: {0x708: 07f190ef355f2857 9d2e20c2ee994a54}}
    run: hl.sdp t#1, t#1, [t#1, t#1<<3]
  - name: all from t#4
    given: {t: [24, 25, 26, 0xc8], memory: {0x708: 8f2045bcb609b586 6d2666253456afee}}
    run: hl.sdp t#4, t#4, [t#4, t#4<<3]
  - name: all from u#1
    given: {u: [0x120], memory: {0xa20: 4f023767d672ddd9 e9d12a8de443263b}}
    run: hl.sdp u#1, u#1, [u#1, u#1<<3]
    expect: {memory: {0xa20: 2001000000000000 2001000000000000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x120], memory: {0xa20: 65298089a2734d03 b3635a746f2af0c4}}
    run: hl.sdp u#4, u#4, [u#4, u#4<<3]
    expect: {memory: {0xa20: 2001000000000000 2001000000000000}}
