id: PTO-AVS-SYS-EBREAK-PLACE-001
summary: Where EBREAK may stand
instruction: EBREAK
origin: avs fill, with the model's results
cases:
- rule: EBREAK may stand in a system bundle
  breaks: no-breakpoint
  expect: {fault: SoftwareBreakpoint}
  cases:
  - name: in a system bundle
    run: BSTART.SYS FALL; ebreak 5
  - name: after a compressed start
    run: C.BSTART.SYS FALL; ebreak 5
  - name: after a header
    run: BSTART.SYS FALL; B.CATR aq; ebreak 5
- rule: Anywhere else it is a bundle control fault
  expect: {fault: BundleControl}
  cases:
  - name: outside a bundle
    breaks: instruction-in-bundle
    run: ebreak 5
  - name: after the bundle's end
    breaks: instruction-in-bundle
    run: BSTART.SYS FALL; BSTOP; ebreak 5
  - name: in a standard bundle
    breaks: in-system-bundle
    run: BSTART.SYS FALL; BSTART.STD FALL; ebreak 5
  - name: in a floating bundle
    breaks: in-system-bundle
    run: BSTART.SYS FALL; BSTART.FP FALL; ebreak 5
  - name: in an element bundle
    breaks: in-system-bundle
    run: BSTART.VEC TADD, U32; ebreak 5
  - name: in a memory bundle
    breaks: in-system-bundle
    run: BSTART.TLOAD U32; ebreak 5
  - name: in a matrix bundle
    breaks: in-system-bundle
    run: BSTART.TMATMUL S8; ebreak 5
