id: PTO-AVS-FSU-FABS-EXEC-001
summary: "FABS: datapath"
instruction: FABS
origin: avs fill, with the model's results
cases:
- rule: Every bit of every operand counts, wherever it is shifted to (FP64, several at once)
  cases:
  - name: "FP64: drawn 1, and 3 more"
    given: {a0: 0xbfe8e839810279d8, a1: 0x3ffabf150d57bab3, a2: 0x401832148832c0fd, a3: 0x401de72ccd0e0f5e}
    run: fabs.fd a0, ->t; fabs.fd a1, ->t; fabs.fd a2, ->t; fabs.fd a3, ->t
    expect: {t: [0x401de72ccd0e0f5e, 0x401832148832c0fd, 0x3ffabf150d57bab3, 0x3fe8e839810279d8]}
- rule: Every bit of every operand counts, wherever it is shifted to (FP32, several at once)
  cases:
  - name: "FP32: drawn 1, and 3 more"
    given: {a0: 0xc18fe9f7, a1: 0x417984ea, a2: 0x3fc9edaf, a3: 0x3f28ac66}
    run: fabs.fs a0, ->t; fabs.fs a1, ->t; fabs.fs a2, ->t; fabs.fs a3, ->t
    expect: {t: [0x3f28ac66, 0x3fc9edaf, 0x417984ea, 0x418fe9f7]}
