id: PTO-AVS-SCALAR-ADD-DECODE-001
summary: "ADD: encoding"
instruction: ADD
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of add a2, ra.neg<<27, ->u
    given: {a2: 0xe3d3b113ef535e34, ra: 0x13ada7a4ddc62620}
    run: add a2, ra.neg<<27, ->u
    expect: {u: [0xbce57fe2ef535e34]}
  - name: the fields of add t#1, sp<<6, ->a1
    given: {sp: 0x807446660bec6fbb, a1: -91, t: [0x979546a6a2a9393d]}
    run: add t#1, sp<<6, ->a1
    expect: {a1: 0xb4a6e0299dc527fd}
  - name: the fields of add a1, s7<<1, ->discard25
    given: {a1: 0x9b492ec90c78eb0b, s7: 0xcaeafc1e1e4fa64}
    run: add a1, s7<<1, ->discard25
    expect: {}
  - name: the fields of add sp, s2.uw<<16, ->s7
    given: {sp: 0xeca5af65924f4723, s2: 0xf93755c4d3fd92bd, s7: -91}
    run: add sp, s2.uw<<16, ->s7
    expect: {s7: 0xeca68363250c4723}
  - name: the fields of add u#3, s4.sw<<8, ->sp
    given: {sp: -91, s4: 0xb956300de61cb48e, u: [28, 29, 0x9b0a708e2735c201]}
    run: add u#3, s4.sw<<8, ->sp
    expect: {sp: 0x9b0a707443ea5001}
  - name: the fields of add x1, s5.sw<<7, ->a2
    given: {a2: -91, s5: 0xf58810c1b0224b93, x1: 0xdad8b6e743be294b}
    run: add x1, s5.sw<<7, ->a2
    expect: {a2: 0xdad8b6bf54e3f2cb}
  - name: the fields of add ra, x0.sw<<28, ->s1
    given: {ra: 0x32c75715a2be4d12, s1: -91, x0: 0xfc8ad99e66fddbd}
    run: add ra, x0.sw<<28, ->s1
    expect: {s1: 0x312e54f172be4d12}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xf551d0142772506a, a1: 0x349854572208d833, a2: -91}
  cases:
  - name: bit 2 inverted
    run: 0xe4310201
  - name: bit 3 inverted
    run: 0xe431020d
  - name: bit 6 inverted
    run: 0xe4310245
