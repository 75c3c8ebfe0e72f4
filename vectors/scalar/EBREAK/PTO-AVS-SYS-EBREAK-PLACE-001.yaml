id: PTO-AVS-SYS-EBREAK-PLACE-001
summary: "EBREAK: placement"
instruction: EBREAK
origin: avs fill, with the model's results
rule: It runs in the body of its own kind of bundle, and anywhere else is a bundle control fault
breaks: in-system-bundle
expect: {fault: BundleControl}
cases:
- name: in a standard bundle
  run: BSTART.SYS FALL; BSTART.STD FALL; ebreak 8
- name: in a floating bundle
  run: BSTART.SYS FALL; BSTART.FP FALL; ebreak 8
- name: in a system bundle
  breaks: no-breakpoint
  run: BSTART.SYS FALL; ebreak 8
  expect: {fault: SoftwareBreakpoint}
- name: in an element bundle
  run: BSTART.VEC TADD, U32; ebreak 8
- name: in a memory bundle
  run: BSTART.TLOAD U32; ebreak 8
- name: in a matrix bundle
  run: BSTART.TMATMUL S8; ebreak 8
- name: after a compressed start
  breaks: no-breakpoint
  run: C.BSTART.SYS FALL; ebreak 8
  expect: {fault: SoftwareBreakpoint}
- name: after a header
  breaks: no-breakpoint
  run: BSTART.SYS FALL; B.CATR aq; ebreak 8
  expect: {fault: SoftwareBreakpoint}
- name: outside a bundle
  breaks: instruction-in-bundle
  run: ebreak 8
- name: after the bundle's end
  breaks: instruction-in-bundle
  run: BSTART.SYS FALL; BSTOP; ebreak 8
