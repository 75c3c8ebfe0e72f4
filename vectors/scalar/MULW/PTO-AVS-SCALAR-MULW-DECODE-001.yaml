id: PTO-AVS-SCALAR-MULW-DECODE-001
summary: "MULW: encoding"
instruction: MULW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of mulw s8, x1, ->s6
    given: {s6: -91, s8: 0xc405b5a30304feee, x1: 0xca59ecc0c6506895}
    run: mulw s8, x1, ->s6
    expect: {s6: 0xffffffff87d91086}
  - name: the fields of mulw u#3, ra, ->a2
    given: {a2: -91, ra: 0x604b0b6ebc8f9dd0, u: [28, 29, 0x53b9e31a6d29cca2]}
    run: mulw u#3, ra, ->a2
    expect: {a2: 0xffffffff9af39da0}
  - name: the fields of mulw a3, sp, ->u
    given: {sp: 0x1c199c53617b9af4, a3: 0xcdbbaabac4a27fcf}
    run: mulw a3, sp, ->u
    expect: {u: [0x339574c]}
  - name: the fields of mulw u#2, s7, ->s0
    given: {s0: -91, s7: 0xef42344822afe1c4, u: [28, 0xe2f857e94abf70f4]}
    run: mulw u#2, s7, ->s0
    expect: {s0: 0x1ba4eed0}
  - name: the fields of mulw a6, s1, ->s8
    given: {a6: 0xe927d2965e5bac28, s1: 0x198a315cd0add7d3, s8: -91}
    run: mulw a6, s1, ->s8
    expect: {s8: 0xffffffff9a2c7cf8}
  - name: the fields of mulw a0, u#4, ->s1
    given: {a0: 0x9c2374945a77face, s1: -91, u: [28, 29, 30, 0x6624456bacbfdaff]}
    run: mulw a0, u#4, ->s1
    expect: {s1: 0xffffffffd0c83f32}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x880d4fac8828098c, a1: 0x6f5251f57ac03dd7, a2: -91}
  cases:
  - name: bit 25 inverted
    run: 0x02312247
  - name: bit 26 inverted
    run: 0x04312247
  - name: bit 27 inverted
    run: 0x08312247
  - name: bit 28 inverted
    run: 0x10312247
  - name: bit 29 inverted
    run: 0x20312247
  - name: bit 30 inverted
    run: 0x40312247
  - name: bit 31 inverted
    run: 0x80312247
