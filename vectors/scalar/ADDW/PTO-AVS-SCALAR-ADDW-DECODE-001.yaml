id: PTO-AVS-SCALAR-ADDW-DECODE-001
summary: The fixed bits and the fields of ADDW
instruction: ADDW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {sp: 0xc368e92b616bdf86, ra: 0xf712e1e8e98d5ee7, s8: -91}
    run: addw sp, ra<<19, ->s8
    expect: {s8: 0x58a3df86}
  - name: pattern 2
    given: {a2: 0x8a1a1f48d3d9e983, a5: 0x91bb6b194997b239, ra: -91}
    run: addw a2, a5.uw<<14, ->ra
    expect: {ra: 0xffffffffc0682983}
  - name: pattern 3
    given: {a6: -91, t: [0x4d09e229578aed8a], u: [28, 29, 0x32fd28349130d493]}
    run: addw u#3, t#1.sw<<27, ->a6
    expect: {a6: 0xffffffffe130d493}
  - name: pattern 4
    given: {s6: 0xb2d349b4469136dc, x0: 0x905fd7590d8bb57b}
    run: addw s6, x0.sw, ->x0
    expect: {x0: 0x541cec57}
  - name: pattern 5
    given: {sp: -91, ra: 0xd5fafe65a93d09bc, s7: 0xe0657e99cfe450b5}
    run: addw ra, s7.sw<<13, ->sp
    expect: {sp: 0x3353a9bc}
  - name: pattern 6
    given: {a3: 0x6ef1eb171a9f6e81, a6: 0x5b79ee029b959998}
    run: addw a6, a3.neg<<20, ->u
    expect: {u: [0xffffffffb3859998]}
  - name: pattern 7
    given: {a3: -91, a7: 0x7b6de4a4afa67ca3, x3: 0x588141ce6ab9d282}
    run: addw x3, a7, ->a3
    expect: {a3: 0x1a604f25}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa5e4a242d7f3dc7, a1: 0x7dd540f3be14330c, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x88310227
  - name: bit 3
    run: 0x8831022d
  - name: bit 6
    run: 0x88310265
