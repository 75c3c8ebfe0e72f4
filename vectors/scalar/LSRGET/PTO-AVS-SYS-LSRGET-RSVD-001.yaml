id: PTO-AVS-SYS-LSRGET-RSVD-001
summary: "LSRGET: unassigned registers"
instruction: LSRGET
origin: avs fill, with the model's results
rule: There are no registers past 2
breaks: local-register-assigned
given: {a0: 1}
expect: {fault: BundleControl}
cases:
- name: register 0x3
  run: BSTART.STD FALL; lsrget 3, ->a0
- name: register 0x4
  run: BSTART.STD FALL; lsrget 4, ->a0
- name: register 0x8
  run: BSTART.STD FALL; lsrget 8, ->a0
- name: register 0x10
  run: BSTART.STD FALL; lsrget 16, ->a0
- name: register 0x20
  run: BSTART.STD FALL; lsrget 32, ->a0
- name: register 0x40
  run: BSTART.STD FALL; lsrget 64, ->a0
- name: register 0x80
  run: BSTART.STD FALL; lsrget 128, ->a0
- name: register 0x100
  run: BSTART.STD FALL; lsrget 0x100, ->a0
- name: register 0x200
  run: BSTART.STD FALL; lsrget 0x200, ->a0
- name: register 0x400
  run: BSTART.STD FALL; lsrget 0x400, ->a0
- name: register 0x800
  run: BSTART.STD FALL; lsrget 0x800, ->a0
- name: register 0x801
  run: BSTART.STD FALL; lsrget 0x801, ->a0
- name: register 0x802
  run: BSTART.STD FALL; lsrget 0x802, ->a0
- name: register 0xfff
  run: BSTART.STD FALL; lsrget 0xfff, ->a0
