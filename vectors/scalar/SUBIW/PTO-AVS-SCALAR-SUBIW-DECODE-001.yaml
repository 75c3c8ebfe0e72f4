id: PTO-AVS-SCALAR-SUBIW-DECODE-001
summary: "SUBIW: encoding"
instruction: SUBIW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of subiw s5, 0x3db, ->a6
    given: {a6: -91, s5: 0xc1d3868343b876bc}
    run: subiw s5, 0x3db, ->a6
    expect: {a6: 0x43b872e1}
  - name: the fields of subiw s4, 0xc23, ->a7
    given: {a7: -91, s4: 0x8aab03cab52f013}
    run: subiw s4, 0xc23, ->a7
    expect: {a7: 0xffffffffab52e3f0}
  - name: the fields of subiw s6, 0x808, ->a4
    given: {a4: -91, s6: 0xc96d2654e0869cb9}
    run: subiw s6, 0x808, ->a4
    expect: {a4: 0xffffffffe08694b1}
  - name: the fields of subiw a5, 0x138, ->u
    given: {a5: 0xaa264b42b48b2d1c}
    run: subiw a5, 0x138, ->u
    expect: {u: [0xffffffffb48b2be4]}
  - name: the fields of subiw ra, 0x345, ->x1
    given: {ra: 0x848802a9dbc88567, x1: -91}
    run: subiw ra, 0x345, ->x1
    expect: {x1: 0xffffffffdbc88222}
  - name: the fields of subiw a6, 0x6b6, ->a0
    given: {a0: -91, a6: 0x380878c27cc0b8f}
    run: subiw a6, 0x6b6, ->a0
    expect: {a0: 0x27cc04d9}
  - name: the fields of subiw x0, 0xcc4, ->s6
    given: {s6: -91, x0: 0xf4575a94c2ed0a16}
    run: subiw x0, 0xcc4, ->s6
    expect: {s6: 0xffffffffc2ecfd52}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xcc25d1f1a6c2035a, a1: -91}
  cases:
  - name: bit 1 inverted
    run: 0x4e5111b7
  - name: bit 2 inverted
    run: 0x4e5111b1
  - name: bit 3 inverted
    run: 0x4e5111bd
  - name: bit 14 inverted
    run: 0x4e5151b5
