id: PTO-AVS-SCALAR-SSRGET-DECODE-001
summary: "SSRGET: encoding"
instruction: SSRGET
origin: avs fill, with the model's results
given: {x3: 0x59bad3038490aed6}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of ssrget EBARG_UQ3_ACR0, ->s2
    given: {s2: -91, x3: 0x4f75b7584b81385e}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ3_ACR0; ssrget EBARG_UQ3_ACR0, ->s2
    expect: {s2: 0x4f75b7584b81385e}
  - name: the fields of ssrget CORE_FEATURE_ENABLE, ->s5
    given: {s5: -91, x3: 0x6448b8d7344591fe}
    run: BSTART.SYS FALL; hl.ssrset x3, CORE_FEATURE_ENABLE; ssrget CORE_FEATURE_ENABLE, ->s5
    expect: {s5: 0x6448b8d7344591fe}
  - name: the fields of ssrget EBARG_LRA_ACR0, ->a5
    given: {a5: -91, x3: 0x41be0c1941a02e56}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_LRA_ACR0; ssrget EBARG_LRA_ACR0, ->a5
    expect: {a5: 0x41be0c1941a02e56}
  - name: the fields of ssrget EBARG_TQ0_ACR0, ->ra
    given: {ra: -91, x3: 0x44a8a9b9ea20e2bc}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_TQ0_ACR0; ssrget EBARG_TQ0_ACR0, ->ra
    expect: {ra: 0x44a8a9b9ea20e2bc}
  - name: the fields of ssrget EBARG_TPC_ACR0, ->s6
    given: {s6: -91, x3: 0x78d7ae9212bad97c}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_TPC_ACR0; ssrget EBARG_TPC_ACR0, ->s6
    expect: {s6: 0x78d7ae9212bad97c}
  - name: the fields of ssrget EBARG_UQ1_ACR0, ->u
    given: {x3: 0x64f0d08543c1c052}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ1_ACR0; ssrget EBARG_UQ1_ACR0, ->u
    expect: {u: [0x64f0d08543c1c052]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91}
  cases:
  - name: bit 3 inverted
    run: BSTART.SYS FALL; hl.ssrset x3, ETEMP_ACR0; 0xf0500133
  - name: bit 4 inverted
    run: BSTART.SYS FALL; hl.ssrset x3, ETEMP_ACR0; 0xf050012b
  - name: bit 6 inverted
    run: BSTART.SYS FALL; hl.ssrset x3, ETEMP_ACR0; 0xf050017b
  - name: bit 12 inverted
    run: BSTART.SYS FALL; hl.ssrset x3, ETEMP_ACR0; 0xf050113b
  - name: bit 14 inverted
    run: BSTART.SYS FALL; hl.ssrset x3, ETEMP_ACR0; 0xf050413b
  - name: bit 15 inverted
    run: BSTART.SYS FALL; hl.ssrset x3, ETEMP_ACR0; 0xf050813b
  - name: bit 16 inverted
    run: BSTART.SYS FALL; hl.ssrset x3, ETEMP_ACR0; 0xf051013b
  - name: bit 17 inverted
    run: BSTART.SYS FALL; hl.ssrset x3, ETEMP_ACR0; 0xf052013b
  - name: bit 18 inverted
    run: BSTART.SYS FALL; hl.ssrset x3, ETEMP_ACR0; 0xf054013b
  - name: bit 19 inverted
    run: BSTART.SYS FALL; hl.ssrset x3, ETEMP_ACR0; 0xf058013b
