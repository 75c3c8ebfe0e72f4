id: AVS-THISTOGRAM-HIDDEN-STATE-001
summary: THISTOGRAM among system registers and a reservation
instruction: THISTOGRAM
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
cases:
- name: the pointers and a reservation
  given:
    sp: -1
    a0: -2
    a1: -3
    a2: -4
    a3: -5
    a4: -6
    a5: -7
    a6: -8
    a7: -9
    ra: -10
    s0: -11
    s1: -12
    s2: -13
    s3: -14
    s4: -15
    s5: -16
    s6: -17
    s7: -18
    s8: -19
    x0: -20
    x1: -21
    x2: -22
    x3: -23
    t: [24, 25, 26, 27]
    u: [28, 29, 30, 31]
    ring: 2
    flags: invalid divide-by-zero overflow underflow inexact
    reservation: 0xb80
    memory: {0x3f0: a55a}
    system_registers: {THREAD_PTR: 0x2f3731cd90926cce, GLOBAL_PTR: 0x2af95ff9c8d16cf8}
    tiles:
      T#1:
        dtype: U16
        rows: |
          58642 58865 16771 25922
          16734 58785 16721 49549
      T#2: {dtype: U8, rows: [1]}
      U#1:
        dtype: U8
        rows: |
          229 0
          65 0
      U#2: {dtype: U8, rows: [17]}
      M#2: {dtype: U8, rows: [33]}
      N#2: {dtype: U8, rows: [49]}
  run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Zero; B.IOT T#1, U#1, mask=1110, <last>, ->M<2KB>; BSTOP
  expect:
    tiles:
      M#1:
        dtype: U32
        shape: [2, 256]
        pe_mask: 1110
        rows: |
          0*18 1*223 2*15
          0*81 1*13 2*162
- name: the trap registers
  given:
    system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x14e72042b4c90dc5, ETEMP_ACR0: 0x81a28ab7a69d6a21, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}
    tiles:
      T#1:
        dtype: U16
        rows: |
          258 769
          1280 1280
          65024 0
      U#1: {dtype: U8, rows: [0]}
  run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
  expect:
    tiles:
      M#1:
        dtype: U32
        shape: [4, 256]
        rows: |
          0 1 1 2*253
          0*5 2*251
          1*254 2 2
