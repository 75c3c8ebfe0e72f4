id: PTO-AVS-SCALAR-HL-SWI-PO-DECODE-001
summary: "HL.SWI.PO: encoding"
instruction: HL.SWI.PO
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.swi.po s6, [u#1, 0x4259], ->a4
    given: {a4: -91, s6: 0x50a8273474ba74d7, u: [0x888], memory: {0x888: c7e5809b}}
    run: hl.swi.po s6, [u#1, 0x4259], ->a4
    expect: {a4: 0x111ec, memory: {0x888: d774ba74}}
  - name: the fields of hl.swi.po s2, [a5, 0xa592], ->a4
    given: {a4: -91, a5: 0x540, s2: 0x954c7043d96d5953, memory: {0x540: 254b919c}}
    run: hl.swi.po s2, [a5, 0xa592], ->a4
    expect: {a4: 0x29b88, memory: {0x540: 53596dd9}}
  - name: the fields of hl.swi.po s3, [a7, -0x77d7], ->s8
    given: {a7: 0x450, s3: 0x627c7c75a0dc1a2f, s8: -91, memory: {0x450: 5b51b839}}
    run: hl.swi.po s3, [a7, -0x77d7], ->s8
    expect: {s8: 0xfffffffffffe24f4, memory: {0x450: 2f1adca0}}
  - name: the fields of hl.swi.po a0, [s6, -0xbe19], ->s1
    given: {a0: 0x8dd28eb15fe1d2da, s1: -91, s6: 0xa6c, memory: {0xa6c: 235a859c}}
    run: hl.swi.po a0, [s6, -0xbe19], ->s1
    expect: {s1: 0xfffffffffffd1208, memory: {0xa6c: dad2e15f}}
  - name: the fields of hl.swi.po a6, [a0, -0xa96c], ->s6
    given: {a0: 0xa94, a6: 0x5424474bd84cbbe1, s6: -91, memory: {0xa94: 65e37546}}
    run: hl.swi.po a6, [a0, -0xa96c], ->s6
    expect: {s6: 0xfffffffffffd64e4, memory: {0xa94: e1bb4cd8}}
  - name: the fields of hl.swi.po x0, [x2, 0x3a2e], ->a7
    given: {a7: -91, x0: 0x62f71bb5337d3018, x2: 0x580, memory: {0x580: 1bf0029d}}
    run: hl.swi.po x0, [x2, 0x3a2e], ->a7
    expect: {a7: 0xee38, memory: {0x580: 18307d33}}
  - name: the fields of hl.swi.po s8, [a6, 0xbd40], ->discard24
    given: {a6: 0x83c, s8: 0xcd321201f1db9b68, memory: {0x83c: ddc2e24d}}
    run: hl.swi.po s8, [a6, 0xbd40], ->discard24
    expect: {memory: {0x83c: 689bdbf1}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xda5e5e61abaf651c, a1: 0x8d0, a2: -91, memory: {0x8d0: 11d05f43}}
  cases:
  - name: bit 16 inverted
    run: 0x12312058203e
  - name: bit 17 inverted
    run: 0x1231205b203e
  - name: bit 18 inverted
    run: 0x1231205d203e
  - name: bit 19 inverted
    run: 0x12312051203e
  - name: bit 21 inverted
    run: 0x12312079203e
