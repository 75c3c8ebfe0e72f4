id: PTO-AVS-SYS-C-SSRGET-RSVD-001
summary: "C.SSRGET: other registers"
instruction: C.SSRGET
origin: avs fill, with the model's results
rule: It names only registers 0, 1 and 16, and pushes nothing for another
breaks: field-not-reserved
expect: {fault: IllegalInstruction, t: [7]}
cases:
- name: code 2
  run: BSTART.SYS FALL; c.movi 7, ->t; 0x80ac
- name: code 3
  run: BSTART.SYS FALL; c.movi 7, ->t; 0x80ec
- name: code 4
  run: BSTART.SYS FALL; c.movi 7, ->t; 0x812c
- name: code 8
  run: BSTART.SYS FALL; c.movi 7, ->t; 0x822c
- name: code 17
  run: BSTART.SYS FALL; c.movi 7, ->t; 0x846c
- name: code 31
  run: BSTART.SYS FALL; c.movi 7, ->t; 0x87ec
