id: PTO-AVS-SCALAR-FNMADD-DECODE-001
summary: "FNMADD: encoding"
instruction: FNMADD
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: the fields of fnmadd.fd zero, u#3, s2, ->s7
    given: {s2: 0xc01bc7a1b7e81f63, s7: -91, u: [28, 29, 0x400f423dca11d928]}
    run: fnmadd.fd zero, u#3, s2, ->s7
    expect: {s7: 0x401bc7a1b7e81f63}
  - name: the fields of fnmadd.fs a4, s1, s3, ->a3
    given: {a3: -91, a4: 0xc1a522f3, s1: 0x4168059b, s3: 0x3fa30674}
    run: fnmadd.fs a4, s1, s3, ->a3
    expect: {a3: 0x43950843, flags: inexact}
  - name: the fields of fnmadd.fs x1, a7, s5, ->a0
    given: {a0: -91, a7: 0xbf9726fd, s5: 0x41e6fdf2, x1: 0x414c425d}
    run: fnmadd.fs x1, a7, s5, ->a0
    expect: {a0: 0xc15cc763, flags: inexact}
  - name: the fields of fnmadd.fs t#1, a5, zero, ->a7
    given: {a5: 0xc0963e8c, a7: -91, t: [0xc108c2f4]}
    run: fnmadd.fs t#1, a5, zero, ->a7
    expect: {a7: 0xc220874a, flags: inexact}
  - name: the fields of fnmadd.fd s3, s6, s5, ->u
    given: {s3: 0x400252bf86d94606, s5: 0xbff02c6f2b978aa2, s6: 0xc0133197a574ca1c}
    run: fnmadd.fd s3, s6, s5, ->u
    expect: {u: [0x4028009c6a8c8d04], flags: inexact}
  - name: the fields of fnmadd.fs t#2, a0, s0, ->x1
    given: {a0: 0x42279c30, s0: 0xc14d898b, x1: -91, t: [24, 0xc23711bc]}
    run: fnmadd.fs t#2, a0, s0, ->x1
    expect: {x1: 0x44f15399, flags: inexact}
  - name: the fields of fnmadd.fs a1, s5, x3, ->a6
    given: {a1: 0xbfdaa141, a6: -91, s5: 0xbff5afdf, x3: 0x402ce5e1}
    run: fnmadd.fs a1, s5, x3, ->a6
    expect: {a6: 0xc0bf5c33, flags: inexact}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  tags: [numeric-profile]
  breaks: word-decodes
  given: {a0: 0x3fc61708, a1: 0x3f7971f8, a2: 0x4144d832, a3: -91}
  cases:
  - name: bit 1 inverted
    run: 0x223162c9
  - name: bit 3 inverted
    run: 0x223162c3
  - name: bit 4 inverted
    run: 0x223162db
  - name: bit 5 inverted
    run: 0x223162eb
  - name: bit 14 inverted
    run: 0x223122cb
- rule: A reserved code is illegal
  tags: [numeric-profile]
  breaks: field-not-reserved
  given: {a0: 0x3fc61708, a1: 0x3f7971f8, a2: 0x4144d832, a3: -91}
  cases:
  - name: SrcType of 2
    run: 0x243162cb
  - name: SrcType of 3
    run: 0x263162cb
