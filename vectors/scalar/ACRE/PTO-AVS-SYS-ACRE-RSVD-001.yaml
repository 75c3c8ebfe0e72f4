id: PTO-AVS-SYS-ACRE-RSVD-001
summary: ACRE refuses a reserved type
instruction: ACRE
origin: avs fill, with the model's results
cases:
- rule: Types 2 to 15 are reserved, which outranks the state check
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction}
  cases:
  - name: type 2
    run: BSTART.SYS FALL; 0x0120302b
  - name: type 3
    run: BSTART.SYS FALL; 0x0130302b
  - name: type 4
    run: BSTART.SYS FALL; 0x0140302b
  - name: type 5
    run: BSTART.SYS FALL; 0x0150302b
  - name: type 6
    run: BSTART.SYS FALL; 0x0160302b
  - name: type 7
    run: BSTART.SYS FALL; 0x0170302b
  - name: type 8
    run: BSTART.SYS FALL; 0x0180302b
  - name: type 9
    run: BSTART.SYS FALL; 0x0190302b
  - name: type 10
    run: BSTART.SYS FALL; 0x01a0302b
  - name: type 11
    run: BSTART.SYS FALL; 0x01b0302b
  - name: type 12
    run: BSTART.SYS FALL; 0x01c0302b
  - name: type 13
    run: BSTART.SYS FALL; 0x01d0302b
  - name: type 14
    run: BSTART.SYS FALL; 0x01e0302b
  - name: type 15
    run: BSTART.SYS FALL; 0x01f0302b
- rule: Placement is checked first
  breaks: instruction-in-bundle
  cases:
  - name: outside a bundle
    run: 0x0120302b
    expect: {fault: BundleControl}
