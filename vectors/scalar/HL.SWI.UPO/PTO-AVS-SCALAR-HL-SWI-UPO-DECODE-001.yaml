id: PTO-AVS-SCALAR-HL-SWI-UPO-DECODE-001
summary: "HL.SWI.UPO: encoding"
instruction: HL.SWI.UPO
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.swi.upo s5, [s3, -0xf5cb], ->s0
    given: {s0: -91, s3: 0x948, s5: 0x1dd5f267fcde9416, memory: {0x948: a1fff5f9}}
    run: hl.swi.upo s5, [s3, -0xf5cb], ->s0
    expect: {s0: 0xffffffffffff137d, memory: {0x948: 1694defc}}
  - name: the fields of hl.swi.upo ra, [a3, 0x99ae], ->s6
    given: {a3: 0x99c, ra: 0x2f0afcc8cb084b77, s6: -91, memory: {0x99c: dd239f2c}}
    run: hl.swi.upo ra, [a3, 0x99ae], ->s6
    expect: {s6: 0xa34a, memory: {0x99c: 774b08cb}}
  - name: the fields of hl.swi.upo a5, [u#2, -0x9f30], ->s5
    given: {a5: 0x331b2271cbddfd46, s5: -91, u: [28, 0x440], memory: {0x440: b94205d9}}
    run: hl.swi.upo a5, [u#2, -0x9f30], ->s5
    expect: {s5: 0xffffffffffff6510, memory: {0x440: 46fdddcb}}
  - name: the fields of hl.swi.upo t#1, [s7, 0xc047], ->x0
    given: {s7: 0x8bc, x0: -91, t: [0xec59b4a3e71505f7], memory: {0x8bc: 89064539}}
    run: hl.swi.upo t#1, [s7, 0xc047], ->x0
    expect: {x0: 0xc903, memory: {0x8bc: f70515e7}}
  - name: the fields of hl.swi.upo a2, [a0, 0x77b2], ->a4
    given: {a0: 0x564, a2: 0x8eb0c6613e669a26, a4: -91, memory: {0x564: 3d97ebec}}
    run: hl.swi.upo a2, [a0, 0x77b2], ->a4
    expect: {a4: 0x7d16, memory: {0x564: 269a663e}}
  - name: the fields of hl.swi.upo a3, [a7, 0x9449], ->s0
    given: {a3: 0xec8533f1b4c65dbd, a7: 0x858, s0: -91, memory: {0x858: 13d26ac7}}
    run: hl.swi.upo a3, [a7, 0x9449], ->s0
    expect: {s0: 0x9ca1, memory: {0x858: bd5dc6b4}}
  - name: the fields of hl.swi.upo t#4, [s5, -0xd0f8], ->s1
    given: {s1: -91, s5: 0x820, t: [24, 25, 26, 0xf83e8f288162ee5f], memory: {0x820: fd91a85e}}
    run: hl.swi.upo t#4, [s5, -0xd0f8], ->s1
    expect: {s1: 0xffffffffffff3728, memory: {0x820: 5fee6281}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa14607e548177106, a1: 0x740, a2: -91, memory: {0x740: 1d24e2c3}}
  cases:
  - name: bit 16 inverted
    run: 0xe8316fd827fe
  - name: bit 17 inverted
    run: 0xe8316fdb27fe
  - name: bit 18 inverted
    run: 0xe8316fdd27fe
  - name: bit 19 inverted
    run: 0xe8316fd127fe
  - name: bit 20 inverted
    run: 0xe8316fc927fe
  - name: bit 21 inverted
    run: 0xe8316ff927fe
  - name: bit 29 inverted
    run: 0xe8314fd927fe
