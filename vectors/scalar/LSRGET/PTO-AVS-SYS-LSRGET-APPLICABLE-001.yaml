id: PTO-AVS-SYS-LSRGET-APPLICABLE-001
summary: "LSRGET: absent targets"
instruction: LSRGET
origin: avs fill, with the model's results
rule: Only a standard or a floating bundle has a register 1
breaks: bundle-has-target
given: {a0: 1}
expect: {fault: BundleControl}
cases:
- name: in a system bundle
  run: BSTART.SYS FALL; lsrget 1, ->a0
- name: in an element bundle
  run: BSTART.VEC TADD, U32; lsrget 1, ->a0
- name: in a memory bundle
  run: BSTART.TLOAD U32; lsrget 1, ->a0
- name: in a matrix bundle
  run: BSTART.TMATMUL S8; lsrget 1, ->a0
- name: nothing is pushed
  run: BSTART.SYS FALL; lsrget 1, ->t
