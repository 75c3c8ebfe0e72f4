id: PTO-AVS-SCALAR-HL-SSRGET-DECODE-001
summary: "HL.SSRGET: encoding"
instruction: HL.SSRGET
origin: avs fill, with the model's results
given: {x3: 0x7951be7967b363b1}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.ssrget EBARG_UQ0_ACR9, ->s3
    given: {s3: -91, x3: 0x5098e1968ee826ec}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ0_ACR9; hl.ssrget EBARG_UQ0_ACR9, ->s3
    expect: {s3: 0x5098e1968ee826ec}
  - name: the fields of hl.ssrget EBARG_LRA_ACR7, ->sp
    given: {sp: -91, x3: 0x5d251a75cd83f923}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_LRA_ACR7; hl.ssrget EBARG_LRA_ACR7, ->sp
    expect: {sp: 0x5d251a75cd83f923}
  - name: the fields of hl.ssrget EBARG_BPC_CUR_ACR2, ->s3
    given: {s3: -91, x3: 0x5927497c55039909}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_BPC_CUR_ACR2; hl.ssrget EBARG_BPC_CUR_ACR2, ->s3
    expect: {s3: 0x5927497c55039909}
  - name: the fields of hl.ssrget EBARG0_ACR7, ->a7
    given: {a7: -91, x3: 0x47fa0b1e5beaf6f6}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG0_ACR7; hl.ssrget EBARG0_ACR7, ->a7
    expect: {a7: 0x47fa0b1e5beaf6f6}
  - name: the fields of hl.ssrget TRAPARG0_ACR8, ->s7
    given: {s7: -91, x3: 0x40ec508953411a72}
    run: BSTART.SYS FALL; hl.ssrset x3, TRAPARG0_ACR8; hl.ssrget TRAPARG0_ACR8, ->s7
    expect: {s7: 0x40ec508953411a72}
  - name: the fields of hl.ssrget EBARG_LC_ACR0, ->s5
    given: {s5: -91, x3: 0x77aaafee3d87090e}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_LC_ACR0; hl.ssrget EBARG_LC_ACR0, ->s5
    expect: {s5: 0x77aaafee3d87090e}
  - name: the fields of hl.ssrget EBARG_UQ0_ACR9, ->x1
    given: {x1: -91, x3: 0x5639290404443982}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ0_ACR9; hl.ssrget EBARG_UQ0_ACR9, ->x1
    expect: {x1: 0x5639290404443982}
  - name: the fields of hl.ssrget TIMER_TIMECMP_ACR1, ->s1
    given: {s1: -91, x3: 0x7467c9a1640c5179}
    run: BSTART.SYS FALL; hl.ssrset x3, TIMER_TIMECMP_ACR1; hl.ssrget TIMER_TIMECMP_ACR1, ->s1
    expect: {s1: 0x7467c9a1640c5179}
  - name: the fields of hl.ssrget EBARG_TPLFLAGS_ACR2, ->a3
    given: {a3: -91, x3: 0x5ff392ed9fcccabf}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_TPLFLAGS_ACR2; hl.ssrget EBARG_TPLFLAGS_ACR2, ->a3
    expect: {a3: 0x5ff392ed9fcccabf}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91}
  cases:
  - name: bit 16 inverted
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_BPC_CUR_ACR9; 0xf410013a009e
  - name: bit 18 inverted
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_BPC_CUR_ACR9; 0xf410013f009e
  - name: bit 19 inverted
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_BPC_CUR_ACR9; 0xf4100133009e
  - name: bit 20 inverted
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_BPC_CUR_ACR9; 0xf410012b009e
  - name: bit 21 inverted
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_BPC_CUR_ACR9; 0xf410011b009e
  - name: bit 22 inverted
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_BPC_CUR_ACR9; 0xf410017b009e
  - name: bit 28 inverted
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_BPC_CUR_ACR9; 0xf410113b009e
  - name: bit 29 inverted
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_BPC_CUR_ACR9; 0xf410213b009e
  - name: bit 30 inverted
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_BPC_CUR_ACR9; 0xf410413b009e
  - name: bit 31 inverted
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_BPC_CUR_ACR9; 0xf410813b009e
  - name: bit 32 inverted
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_BPC_CUR_ACR9; 0xf411013b009e
  - name: bit 33 inverted
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_BPC_CUR_ACR9; 0xf412013b009e
  - name: bit 34 inverted
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_BPC_CUR_ACR9; 0xf414013b009e
  - name: bit 35 inverted
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_BPC_CUR_ACR9; 0xf418013b009e
