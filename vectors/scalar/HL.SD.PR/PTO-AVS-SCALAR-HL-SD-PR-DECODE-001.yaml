id: PTO-AVS-SCALAR-HL-SD-PR-DECODE-001
summary: "HL.SD.PR: encoding"
instruction: HL.SD.PR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.sd.pr s5, [a3, s7.uw<<3], ->a6
    given: {a3: 0x468, a6: -91, s5: 0x37c7491f0985665d, s7: 7, memory: {0x4a0: 2faba2f4f3679164}}
    run: hl.sd.pr s5, [a3, s7.uw<<3], ->a6
    expect: {a6: 0x4a0, memory: {0x4a0: 5d6685091f49c737}}
  - name: the fields of hl.sd.pr ra, [sp, t#2<<3], ->x1
    given: {sp: 0x530, ra: 0x280ef6057b51706c, x1: -91, t: [24, -11], memory: {0x4d8: d375bd9390e550bd}}
    run: hl.sd.pr ra, [sp, t#2<<3], ->x1
    expect: {x1: 0x4d8, memory: {0x4d8: 6c70517b05f60e28}}
  - name: the fields of hl.sd.pr a1, [u#3, x0.uw<<3], ->a1
    given: {a1: 0x750946e2879e0fb6, x0: -15, u: [28, 29, 0xfffffff8000008d8], memory: {0x860: bd51c9d499cc7c98}}
    run: hl.sd.pr a1, [u#3, x0.uw<<3], ->a1
    expect: {a1: 0x860, memory: {0x860: b60f9e87e2460975}}
  - name: the fields of hl.sd.pr u#2, [a6, s2<<3], ->sp
    given: {sp: -91, a6: 0x708, s2: -15, u: [28, 0x64f5972be2d73998], memory: {0x690: 7d54709830f7c623}}
    run: hl.sd.pr u#2, [a6, s2<<3], ->sp
    expect: {sp: 0x690, memory: {0x690: 9839d7e22b97f564}}
  - name: the fields of hl.sd.pr a3, [s6, sp.sw<<3], ->discard26
    given: {sp: -3, a3: 0x2a450fb8a1898c7a, s6: 0x618, memory: {0x600: 81823da15f9304e6}}
    run: hl.sd.pr a3, [s6, sp.sw<<3], ->discard26
    expect: {memory: {0x600: 7a8c89a1b80f452a}}
  - name: the fields of hl.sd.pr s5, [a0, s3.neg<<3], ->x2
    given: {a0: 0x6c8, s3: -12, s5: 0x9baf9bd031d36317, x2: -91, memory: {0x728: 476f853d5f4baed5}}
    run: hl.sd.pr s5, [a0, s3.neg<<3], ->x2
    expect: {x2: 0x728, memory: {0x728: 1763d331d09baf9b}}
  - name: the fields of hl.sd.pr s3, [u#3, a0.sw<<3], ->s1
    given: {a0: -9, s1: -91, s3: 0x9a15a76c011e266c, u: [28, 29, 0x638], memory: {0x5f0: f746949ccb61d06a}}
    run: hl.sd.pr s3, [u#3, a0.sw<<3], ->s1
    expect: {s1: 0x5f0, memory: {0x5f0: 6c261e016ca7159a}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x77fd428a24118e7f, a1: 0x5c0, a2: 8, a3: -91, memory: {0x600: 0b1deb6ad16b0290}}
  cases:
  - name: bit 5 inverted
    run: 0x1041b049280e
  - name: bit 6 inverted
    run: 0x1041b049286e
  - name: bit 7 inverted
    run: 0x1041b04928ae
  - name: bit 8 inverted
    run: 0x1041b049292e
  - name: bit 9 inverted
    run: 0x1041b0492a2e
  - name: bit 10 inverted
    run: 0x1041b0492c2e
  - name: bit 16 inverted
    run: 0x1041b048282e
  - name: bit 17 inverted
    run: 0x1041b04b282e
  - name: bit 18 inverted
    run: 0x1041b04d282e
  - name: bit 19 inverted
    run: 0x1041b041282e
  - name: bit 23 inverted
    run: 0x1041b0c9282e
  - name: bit 24 inverted
    run: 0x1041b149282e
  - name: bit 25 inverted
    run: 0x1041b249282e
  - name: bit 26 inverted
    run: 0x1041b449282e
  - name: bit 27 inverted
    run: 0x1041b849282e
