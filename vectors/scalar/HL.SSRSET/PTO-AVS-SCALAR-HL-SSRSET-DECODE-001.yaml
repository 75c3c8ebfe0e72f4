id: PTO-AVS-SCALAR-HL-SSRSET-DECODE-001
summary: "HL.SSRSET: encoding"
instruction: HL.SSRSET
origin: avs fill, with the model's results
given: {x3: 0x7a6b3056419084eb}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.ssrset t#3, EBARG_TPC_ACR6
    given: {tpc: 0xf4, x2: 0x470ab3c17e865b97, x3: 0x77dfc26771660618}
    run: BSTART.SYS FALL; addi x2, 1, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.ssrset t#3, EBARG_TPC_ACR6; hl.ssrget EBARG_TPC_ACR6, ->x3
    expect: {x3: 0x470ab3c17e865b98, t: [24, 25, 0x470ab3c17e865b98]}
  - name: the fields of hl.ssrset a3, EBARG_TQ0_ACR6
    given: {a3: 0x54055f2875c6675a, x3: 0x44f903dd247fd96a}
    run: BSTART.SYS FALL; hl.ssrset a3, EBARG_TQ0_ACR6; hl.ssrget EBARG_TQ0_ACR6, ->x3
    expect: {x3: 0x54055f2875c6675a}
  - name: the fields of hl.ssrset x0, EBARG_BPC_CUR_ACR7
    given: {x0: 0x51b2ebfc077a88fa, x3: 0x43d930a39381e30e}
    run: BSTART.SYS FALL; hl.ssrset x0, EBARG_BPC_CUR_ACR7; hl.ssrget EBARG_BPC_CUR_ACR7, ->x3
    expect: {x3: 0x51b2ebfc077a88fa}
  - name: the fields of hl.ssrset s8, EBARG_TQ0_ACR5
    given: {s8: 0x788db3915a23ffa5, x3: 0x417a6892cba10069}
    run: BSTART.SYS FALL; hl.ssrset s8, EBARG_TQ0_ACR5; hl.ssrget EBARG_TQ0_ACR5, ->x3
    expect: {x3: 0x788db3915a23ffa5}
  - name: the fields of hl.ssrset ra, EBARG_BPC_TGT_ACR5
    given: {ra: 0x4f86a3956c945895, x3: 0x75daeed5c7032809}
    run: BSTART.SYS FALL; hl.ssrset ra, EBARG_BPC_TGT_ACR5; hl.ssrget EBARG_BPC_TGT_ACR5, ->x3
    expect: {x3: 0x4f86a3956c945895}
  - name: the fields of hl.ssrset a2, TRAPARG0_ACR5
    given: {a2: 0x7ff94aabf5eae3e7, x3: 0x67038a6cd085aa23}
    run: BSTART.SYS FALL; hl.ssrset a2, TRAPARG0_ACR5; hl.ssrget TRAPARG0_ACR5, ->x3
    expect: {x3: 0x7ff94aabf5eae3e7}
  - name: the fields of hl.ssrset a7, ECSTATE_ACR9
    given: {a7: 0x5afaf8213b4c22fd, x3: 0x7aa8a2e39a95d67d}
    run: BSTART.SYS FALL; hl.ssrset a7, ECSTATE_ACR9; hl.ssrget ECSTATE_ACR9, ->x3
    expect: {x3: 0x5afaf8213b4c22fd}
  - name: the fields of hl.ssrset u#1, EBARG_UQ0_ACR6
    given: {tpc: 0xfc, x2: 0x617d3f25f9474138, x3: 0x4141c1494063f670}
    run: BSTART.SYS FALL; addi x2, 1, ->u; hl.ssrset u#1, EBARG_UQ0_ACR6; hl.ssrget EBARG_UQ0_ACR6, ->x3
    expect: {x3: 0x617d3f25f9474139, u: [0x617d3f25f9474139]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x48d8356ded570ce9}
  cases:
  - name: bit 16 inverted
    run: BSTART.SYS FALL; 0xf451103a009e
  - name: bit 18 inverted
    run: BSTART.SYS FALL; 0xf451103f009e
  - name: bit 19 inverted
    run: BSTART.SYS FALL; 0xf4511033009e
  - name: bit 20 inverted
    run: BSTART.SYS FALL; 0xf451102b009e
  - name: bit 21 inverted
    run: BSTART.SYS FALL; 0xf451101b009e
  - name: bit 22 inverted
    run: BSTART.SYS FALL; 0xf451107b009e
  - name: bit 23 inverted
    run: BSTART.SYS FALL; 0xf45110bb009e
  - name: bit 24 inverted
    run: BSTART.SYS FALL; 0xf451113b009e
  - name: bit 25 inverted
    run: BSTART.SYS FALL; 0xf451123b009e
  - name: bit 26 inverted
    run: BSTART.SYS FALL; 0xf451143b009e
  - name: bit 27 inverted
    run: BSTART.SYS FALL; 0xf451183b009e
  - name: bit 28 inverted
    run: BSTART.SYS FALL; 0xf451003b009e
  - name: bit 29 inverted
    run: BSTART.SYS FALL; 0xf451303b009e
  - name: bit 30 inverted
    run: BSTART.SYS FALL; 0xf451503b009e
