# What runs inside openMSX for openmsx.py. Probes gather rows in lists, which `take` empties.
set save_settings_on_exit off
set sound_driver null
set throttle off
set speed 10000
set maxframeskip 0
set complaints {}
set ticks {}
set loads {}
set writes {}
set tick_count 0
set last_tick -1
set register 15

proc take {name} {
    upvar #0 $name rows
    set text [join $rows \n]
    set rows {}
    return $text
}

proc now {} {
    expr {round([machine_info time] * 3579545)}
}

# The BIOS is not on trial.
proc complain {what args} {
    if {[reg pc] >= 0x4000 && [llength $::complaints] < 5} {
        lappend ::complaints [format "%s at PC %04X" $what [reg pc]]
    }
}
proc too_fast {args} {complain "too fast for VRAM"}
proc unsafe_psg {args} {complain "unsafe PSG register 7"}
proc stuck {args} {complain "DI and HALT"}

proc power_up {} {
    set ::VDP.too_fast_vram_access_callback too_fast
    set ::invalid_psg_directions_callback unsafe_psg
    set ::di_halt_callback stuck
    set ::power on
    debug break
}

# The chip takes a register or an address as two bytes, and forgets the first if its status is read.
set first_byte {}
proc watch_vdp {} {
    debug set_watchpoint write_io 0x99 {} watch_control
    debug set_watchpoint read_io 0x99 {} watch_status
}
proc watch_control {} {
    if {$::first_byte eq {}} {
        set ::first_byte $::wp_last_value
        return
    }
    # Registers 2 and 5 choose the tables. Changing one under the beam tears the picture.
    if {$::wp_last_value in {130 133} && [debug read {VDP regs} 1] & 64 &&
        [machine_info VDP_msx_y_pos] >= 0 && [machine_info VDP_msx_y_pos] < 192} {
        complain "page turned in the picture"
    }
    set ::first_byte {}
}
proc watch_status {} {
    if {$::first_byte ne {}} {complain "status read between two bytes"}
    set ::first_byte {}
}

# A row for each write to one of the PSG's sound registers: the tick, the register and the value.
proc watch_psg {} {
    debug set_watchpoint write_io 0xA0 {} {set ::register $::wp_last_value}
    debug set_watchpoint write_io 0xA1 {$::register < 14} {
        lappend ::writes [list $::tick_count $::register $::wp_last_value]
    }
}

proc run_for {seconds} {
    catch {after cancel $::alarm}
    set ::alarm [after time $seconds {debug break}]
    debug cont
}

# A row for each tick: when it starts, and the CRC-32 of the state that it starts from.
proc watch_ticks {tick_start state size} {
    debug set_bp $tick_start {} [list note_tick $state $size]
}
proc note_tick {state size} {
    lappend ::ticks [list [now] [zlib crc32 [debug read_block memory $state $size]]]
    if {[incr ::tick_count] == $::last_tick} {debug break}
}

# A row for each tick: the T-states from the interrupt before it until the cartridge waits again.
proc watch_load {interrupt tick_start wait code_bank} {
    debug set_bp $interrupt {} {set ::interrupted [now]}
    debug set_bp $tick_start {} {set ::began $::interrupted}
    debug set_bp [expr {$wait & 0xFFFF}] "\[peek $code_bank\] == $wait >> 16 && \[info exists ::began\]" {
        lappend ::loads [expr {[now] - $::began}]
        unset ::began
    }
}
